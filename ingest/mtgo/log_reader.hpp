// MTGO's draft logs of every year, and those of the programs that imitate them.
#pragma once

#include "ingest/draft_receiver.hpp"
#include "ingest/input/byte_stream.hpp"

namespace ninthpick {

/// `start` is the file's first text.
[[nodiscard]] bool looks_like_mtgo_log(std::string_view start);

/// A file may hold several drafts; a bad one is rejected alone.
void read_mtgo_log(ByteStream& file, DraftReceiver& receiver);

}  // namespace ninthpick
