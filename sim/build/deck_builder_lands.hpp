// The lands that the deck builder gives its spells.
#pragma once

#include <span>
#include <vector>

#include "sim/build/deck_builder_cards.hpp"

namespace ninthpick::builder {

/// The pool's lands that make {C} and that a deck of these colours plays anyway.
[[nodiscard]] long free_colorless_sources(std::span<const Candidate> pool, Colors deck);

/// `count` lands for these spells: the pool's that help, and basic lands.
[[nodiscard]] std::vector<Card> choose_lands(std::span<const Candidate> pool,
                                             std::span<const Candidate* const> spells,
                                             const ColorChoice& choice, int count);

}  // namespace ninthpick::builder
