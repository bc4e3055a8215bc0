// What a search makes of the game that a playout leaves.
#pragma once

#include "sim/duel/duel.hpp"

namespace ninthpick::duel {

/// For each side, from 0 to 1. They need not add up to 1: a stall is poor for both.
using Rewards = std::array<double, 2>;

/// A game that is not over is judged by creatures, life and spells in hand, so it should be a guess. `turns`
/// have passed since the choice: a win is better soon, and a loss late.
[[nodiscard]] Rewards rewards_of(const Duel& duel, int turns);

}  // namespace ninthpick::duel
