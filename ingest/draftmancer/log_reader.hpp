// Draftmancer's JSON logs, versions 2.0 and 2.1. One log holds a whole pod, so it gives a draft for each
// seat.
#pragma once

#include <string_view>

#include "ingest/draft_receiver.hpp"
#include "ingest/input/byte_stream.hpp"

namespace ninthpick {

/// A log's keys come in any order, so its start may show no more than that it is JSON.
[[nodiscard]] bool looks_like_json(std::string_view start);

/// Each log in the file is taken whole or rejected whole. Throws InputError at JSON that is broken or is card
/// data.
void read_draftmancer_log(ByteStream& file, DraftReceiver& receiver);

}  // namespace ninthpick
