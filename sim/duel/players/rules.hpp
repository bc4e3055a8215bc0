// The rules of thumb of the player called "rules". It looks one combat ahead, and uses no chance.
#pragma once

#include "sim/duel/player.hpp"

namespace ninthpick::duel {

/// Takes a lethal attack. Else it sends the creatures that no block would beat, or all if the whole attack
/// gains by it, and keeps back enough to survive the swing back.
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

struct KillingBlock {
  Squad gang = 0;  ///< Empty if none was found.
  int gain = 0;    ///< The attacker's worth, less that of the blockers that die.
};

/// The best block of one or two of `free` that kills the attacker, else all of them if that does. It settles
/// for the first that gains `enough`.
[[nodiscard]] KillingBlock best_killing_block(const Battle& battle, std::size_t attacker, Squad free,
                                              int enough);

}  // namespace ninthpick::duel
