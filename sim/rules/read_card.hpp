// From a card's costs, types and rules text to the ways in which it can be played.
#pragma once

#include "sim/mana/sim_deck.hpp"

namespace ninthpick::rules {

/// Searches find their cards in `deck`, and a colour to choose is the one that it wants most. Throws Error at
/// a cost that it cannot read.
[[nodiscard]] SimCard read_card(const DeckCard& entry, const SimDeck& deck);

}  // namespace ninthpick::rules
