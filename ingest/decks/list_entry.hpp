// What each format's reader gives: the cards in the order written, each with the zone that the file puts it
// in.
#pragma once

#include <cstdint>

#include "ingest/decks/deck_file.hpp"

namespace ninthpick {

/// A cube's list has no limit on its size, defines no cards, and needs no counts.
enum class ListKind : std::uint8_t { deck, cube };

enum class Zone : std::uint8_t {
  unstated,  ///< The main deck, unless a blank line has started the sideboard.
  main,
  sideboard,
  companion,
  left_out  ///< A maybeboard, tokens or a program's settings.
};

struct ListEntry {
  DeckLine card;
  Zone zone = Zone::unstated;
  bool bare = false;    ///< Words alone, with no count or printing, as a title would be.
  bool parted = false;  ///< A blank line comes before it.
  bool headed = false;  ///< A heading such as "Lands" comes before it.
};

struct ListEntries {
  std::string path;
  ListKind kind = ListKind::deck;
  std::vector<ListEntry> entries;  ///< None is left out.
  bool names_sideboard = false;    ///< Even an empty one; a blank line then starts none.
  std::vector<Problem> warnings;
};

}  // namespace ninthpick
