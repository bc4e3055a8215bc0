// Counting a deck's spells by how much of each a model has.
#pragma once

#include "sim/duel/duel_deck.hpp"

namespace ninthpick::duel {

/// A spell with a land on its back is counted too.
[[nodiscard]] inline bool counts_as_spell(const SimCard& card) {
  return !card.land || card.is_spell();
}

/// `modelled_of` takes a CardKind.
template <class ModelledOf>
[[nodiscard]] Coverage coverage_of(const SimDeck& deck, ModelledOf modelled_of) {
  Coverage counts;
  for (const CardKind card : deck.library) {
    if (!counts_as_spell(deck.cards[card])) continue;
    switch (modelled_of(card)) {
      case Modelled::in_full: ++counts.in_full; break;
      case Modelled::in_part: ++counts.in_part; break;
      case Modelled::not_at_all: ++counts.not_at_all; break;
    }
  }
  return counts;
}

}  // namespace ninthpick::duel
