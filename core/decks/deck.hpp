// A deck as it was listed: names and counts, not yet resolved to cards.
#pragma once

#include <string>
#include <vector>

namespace ninthpick {

struct DeckEntry {
  std::string name;
  int count = 1;

  bool operator==(const DeckEntry&) const = default;
};

struct Deck {
  std::vector<DeckEntry> main;
  std::vector<DeckEntry> sideboard;

  bool operator==(const Deck&) const = default;
};

}  // namespace ninthpick
