// 17Lands' cards.csv, which has a row for each of Arena's ids, often before other sources have them.
#pragma once

#include "ingest/cards/card_data.hpp"

namespace ninthpick {

[[nodiscard]] bool looks_like_arena_list(ByteStream& input);

/// Leaves out tokens. Throws InputError if no row can be read; other bad rows are warnings.
CardDataSummary read_arena_list(ByteStream& input, CardSink& sink);

}  // namespace ninthpick
