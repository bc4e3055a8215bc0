// How much of each of a deck's spells a model has.
#pragma once

#include <span>
#include <vector>

#include "sim/duel/spell.hpp"

namespace ninthpick::duel {

/// How many of the deck's spells, counting copies.
struct Coverage {
  int in_full = 0;
  int in_part = 0;
  int not_at_all = 0;
};

/// A spell with a land on its back is counted too.
[[nodiscard]] inline bool counts_as_spell(const SimCard& card) {
  return !card.land || card.is_spell();
}

/// What a duel makes of each card, by CardKind.
[[nodiscard]] std::vector<CardModel> model_cards(const SimDeck& deck);
[[nodiscard]] Coverage coverage_of(const SimDeck& deck, std::span<const CardModel> models);

}  // namespace ninthpick::duel
