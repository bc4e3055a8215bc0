#include "core/decks/deck_colors.hpp"

#include <algorithm>

#include "core/cards/card_facts.hpp"
#include "core/cards/mana_cost.hpp"

namespace ninthpick {
namespace {

/// Any deck could pay six for {2/W}{2/W}{2/W}, but drafters put up with one mana more and no further.
bool is_worth_paying(const ManaCost& cost, Colors deck) {
  int dearer = 0;
  for (const ManaSymbol& symbol : cost.symbols) {
    if (symbol.phyrexian || symbol.colors().empty() || !(symbol.colors() & deck).empty()) continue;
    if (!symbol.generic || ++dearer > 1) return false;
  }
  return true;
}

}  // namespace

Colors deck_colors(const Card& card) {
  if (has_type(card, "Land")) return card.color_identity;
  const Colors in_cost = ManaCost(card.mana_cost()).colors();
  return in_cost.empty() ? card.colors : in_cost;
}

bool playable_in(const Card& card, Colors deck) {
  if (has_type(card, "Land"))
    return (card.color_identity & deck).count() >= std::min(card.color_identity.count(), 2);
  bool colored = false;
  bool payable = false;
  for (const CardFace& face : faces_in_library(card)) {
    const ManaCost cost(face.mana_cost);
    colored = colored || !cost.colors().empty();
    payable = payable || is_worth_paying(cost, deck);
  }
  return colored ? payable : card.colors.within(deck);
}

}  // namespace ninthpick
