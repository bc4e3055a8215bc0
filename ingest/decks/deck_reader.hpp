// Deck files: MTGO's .txt and .dek, Arena's exports and lists as people type them.
#pragma once

#include "core/deck.hpp"
#include "ingest/decks/deck_file.hpp"
#include "ingest/input/byte_stream.hpp"

namespace ninthpick {

/// Names are given as written. Throws InputError.
[[nodiscard]] DeckFile read_deck_file(ByteStream& file);
/// With each name once.
[[nodiscard]] Deck names_and_counts(const DeckFile& file);

}  // namespace ninthpick
