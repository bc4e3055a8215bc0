// A cube's list: names as people type them, a deck file of any size, CubeCobra's CSV and text exports, or
// Draftmancer's custom card list. Counts, printings and the maybeboard are left out.
#pragma once

#include "core/card_list.hpp"
#include "ingest/input/byte_stream.hpp"

namespace ninthpick {

/// Throws InputError.
[[nodiscard]] CardList read_card_list(ByteStream& file);

}  // namespace ninthpick
