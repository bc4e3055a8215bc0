// Questions about a face's type line.
#pragma once

#include "core/cards/card.hpp"
#include "core/cards/card_facts.hpp"
#include "sim/mana/mana.hpp"

namespace ninthpick::rules {

/// The colours of its basic land types.
[[nodiscard]] ManaKinds mana_of_types(const CardFace& face);
/// The faces that a card has in the library: both halves of a split card, else the front.
[[nodiscard]] std::span<const CardFace> faces_in_library(const Card& card);

}  // namespace ninthpick::rules
