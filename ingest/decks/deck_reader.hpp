// Deck files: MTGO's .txt and .dek, Arena's exports and lists as people type them.
#pragma once

#include "core/deck.hpp"
#include "ingest/decks/deck_file.hpp"
#include "ingest/input/byte_stream.hpp"

namespace ninthpick {

/// Names are given as written. Throws InputError.
[[nodiscard]] DeckFile read_deck_file(ByteStream& file);
/// The same, but only names and counts, with each name once.
[[nodiscard]] Deck read_deck(ByteStream& file);
[[nodiscard]] Deck names_and_counts(const DeckFile& file);

}  // namespace ninthpick
