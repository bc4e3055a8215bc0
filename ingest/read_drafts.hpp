// The door for drafts of every format: unpacks an input, tells each file's format by its content, and reads
// it.
#pragma once

#include "core/cards/card_lookup.hpp"
#include "ingest/draft_receiver.hpp"
#include "ingest/input/unpack.hpp"

namespace ninthpick {

struct ReadOptions {
  FileVisitor read_database;      ///< Without it, an SQLite file is rejected.
  bool may_start_thread = false;  ///< To inflate a large file while it is parsed.
};

/// Whatever is wrong with the input goes to the receiver; no file is passed over without a word.
/// `cards` turns Arena's ids into names.
void read_drafts(ByteStream& input, const CardLookup& cards, DraftReceiver& receiver,
                 const ReadOptions& options = {});

/// Whether read_drafts would read these very bytes as an Arena log, with nothing to unpack or convert.
[[nodiscard]] bool is_plain_arena_log(ByteStream& file);

[[nodiscard]] bool looks_like_database(std::string_view start);

}  // namespace ninthpick
