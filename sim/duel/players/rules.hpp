// The rules of thumb of the player called "rules". It looks one combat ahead, and uses no chance.
#pragma once

#include "sim/duel/player.hpp"

namespace ninthpick::duel {

/// Takes a lethal attack. Else it sends the creatures that no block would beat, or all if the whole attack
/// gains by it, and keeps back enough to survive the swing back.
/// While its board is worth no less than the opponent's, it accepts a creature for a creature against two
/// blockers.
[[nodiscard]] Squad attack_by_rules(const Board& me, const Board& opponent);

/// Blocks where it wins or trades, then where it is safe. It throws blockers away only to stay alive.
[[nodiscard]] Blocks block_by_rules(const Battle& battle);

/// Burns the opponent out if it can; else casts the spells that are worth most together, before combat.
[[nodiscard]] std::optional<Cast> cast_by_rules(const View& view);

/// What a point of life is worth beside a creature (worth_of) to a player who has so much.
[[nodiscard]] constexpr int worth_of_life(int life) {
  constexpr int whole_life = 100;
  return whole_life / (life + 2);
}

/// As worth_of, with no branch, for a squad that has no creature but those two.
[[nodiscard]] inline int worth_of_two(const Army& army, Squad squad, std::size_t first, std::size_t second) {
  return static_cast<int>(((squad >> first) & 1U) * army[first].worth +
                          ((squad >> second) & 1U) * army[second].worth);
}

}  // namespace ninthpick::duel
