// Gives the cards that were stored under Arena's numbers (core/cards/arena_card.hpp) their names, so that a
// draft ends the same whether it or the catalogue came first.
#pragma once

#include <map>
#include <string>

#include "core/cards/card_lookup.hpp"
#include "core/drafts/draft.hpp"

namespace ninthpick {

/// Whether the draft's picks or its deck have a card that goes by a number.
[[nodiscard]] bool has_stand_ins(const Draft& draft);

class StandInNamer {
 public:
  /// `cards` must outlive the namer. If it is null, no card is named.
  explicit StandInNamer(const CardLookup* cards) : cards_(cards) {}

  /// `names` is the draft's table, which gains the new names. Each says whether it named any card.
  bool name(Draft& draft, NameTable& names);
  bool name(Deck& deck);
  bool name(std::string& card);

 private:
  bool name(std::vector<DeckEntry>& board);

  const CardLookup* cards_;
  std::map<int, std::string> by_id_;  ///< Empty for an id that the catalogue lacks.
};

}  // namespace ninthpick
