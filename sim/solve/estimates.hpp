// What can be told of a position without searching: two bounds on damage, which are proofs, and a guess at
// who stands better, which only orders the moves.
#pragma once

#include "sim/solve/proof.hpp"

namespace ninthpick::solve {

/// What an attack with everything deals at least, whatever the blocks.
[[nodiscard]] int least_damage(const Rules& rules, const Position& position);

/// What the hero can deal at most by the question's last ply, to a foe who never attacks and gives each
/// creature up to stop one attacker.
[[nodiscard]] int most_damage(const Rules& rules, const Position& position, const Question& question);

/// How much the attacker may like that outcome.
[[nodiscard]] int appeal_of(const Rules& rules, const Position& position, const Outcome& outcome);
/// How much the attacker may fear the swing back after that attack.
[[nodiscard]] int exposure_of(const Rules& rules, const Position& position, Squad attack,
                              const Outcome& outcome);

}  // namespace ninthpick::solve
