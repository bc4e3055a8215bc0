#include "sim/duel/cards/coverage.hpp"

namespace ninthpick::duel {

std::vector<CardModel> model_cards(const SimDeck& deck) {
  std::vector<CardModel> models;
  models.reserve(deck.cards.size());
  for (const SimCard& card : deck.cards) models.push_back(model_card(card));
  return models;
}

Coverage coverage_of(const SimDeck& deck, std::span<const CardModel> models) {
  Coverage counts;
  for (const CardKind card : deck.library) {
    if (!counts_as_spell(deck.cards[card])) continue;
    switch (models[card].modelled) {
      case Modelled::in_full: ++counts.in_full; break;
      case Modelled::in_part: ++counts.in_part; break;
      case Modelled::not_at_all: ++counts.not_at_all; break;
    }
  }
  return counts;
}

}  // namespace ninthpick::duel
