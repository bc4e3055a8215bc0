// The door for drafts of every format: unpacks an input, tells each file's format by its content, and reads
// it.
#pragma once

#include "core/cards/card_lookup.hpp"
#include "ingest/draft_receiver.hpp"
#include "ingest/input/unpack.hpp"

namespace ninthpick {

/// Whatever is wrong with the input goes to the receiver; no file is passed over without a word.
/// `cards` turns Arena's ids into names. An SQLite file goes to `read_database`, or is rejected without one.
void read_drafts(ByteStream& input, const CardLookup& cards, DraftReceiver& receiver,
                 const FileVisitor& read_database = {});

/// Whether read_drafts would read these very bytes as an Arena log, with nothing to unpack or convert.
[[nodiscard]] bool is_plain_arena_log(ByteStream& file);

[[nodiscard]] bool looks_like_database(std::string_view start);

}  // namespace ninthpick
