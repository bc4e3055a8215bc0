// Colours for the cards that the catalogue lacks. Drafters keep to about two colours, so the pools fall into
// five themes, and a card's colours are the themes whose pools it ends up in.
#pragma once

#include "ratings/choices/choices.hpp"

namespace ninthpick {

/// Each card's traits, with `colors` and `pairs` filled in for those not known. If no card is known, the five
/// colours are in no particular order.
[[nodiscard]] std::vector<CardTraits> traits_with_colors(const Choices& choices, unsigned threads = 0);

}  // namespace ninthpick
