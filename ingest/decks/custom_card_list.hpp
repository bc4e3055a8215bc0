// Lines that define cards, read for the catalogue: a cube's own cards, or a set's spoiler.
#pragma once

#include "ingest/cards/card_data.hpp"

namespace ninthpick {

/// By its first bytes, which stay to be read.
[[nodiscard]] bool looks_like_custom_cards(ByteStream& input);
/// The file may be a deck: its counts and its other lines are passed over. Throws InputError.
CardDataSummary read_custom_cards(ByteStream& input, CardSink& sink);

}  // namespace ninthpick
