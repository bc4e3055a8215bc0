// The door for drafts of every format: unpacks an input, tells each file's format by its content, and reads
// it.
#pragma once

#include "core/card_lookup.hpp"
#include "ingest/draft_receiver.hpp"
#include "ingest/input/byte_stream.hpp"

namespace ninthpick {

/// Whatever is wrong with the input goes to the receiver; no file is passed over without a word.
/// `cards` turns Arena's ids into names.
void read_drafts(ByteStream& input, const CardLookup& cards, DraftReceiver& receiver);

}  // namespace ninthpick
