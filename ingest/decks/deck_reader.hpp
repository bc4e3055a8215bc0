// Deck files: MTGO's .txt and .dek, Arena's exports and lists as people type them.
#pragma once

#include "core/deck.hpp"
#include "ingest/input/byte_stream.hpp"

namespace ninthpick {

/// Names are given as written. Throws InputError.
[[nodiscard]] Deck read_deck(ByteStream& file);

}  // namespace ninthpick
