// A card's colours as a drafter thinks of them: those that a deck needs to play it. By the rules a devoid
// card and a dual land are colourless and a hybrid card is of two colours, none of which helps in a draft.
#pragma once

#include "core/cards/card.hpp"

namespace ninthpick {

/// The colours in its cost; for a land, those that it makes or uses; without a cost, its own.
[[nodiscard]] Colors deck_colors(const Card& card);

/// Whether a deck of these colours can play it: with either colour of a hybrid symbol, with life for a
/// Phyrexian one, with two other mana for one {2/W}, for either half of a split card, and with any two
/// colours of a land that has more. Any deck can play a colourless card.
[[nodiscard]] bool playable_in(const Card& card, Colors deck);

}  // namespace ninthpick
