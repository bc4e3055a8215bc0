#include "sim/solve/position.hpp"

namespace ninthpick::solve {

using namespace duel;

Roster::Roster(const Army& creatures)
    : army(creatures),
      all(all_of(army)),
      attackers(all & ~with_any(army, keyword::defender)),
      blockers(all & ~with_any(army, keyword::cannot_block)),
      vigilant(with_any(army, keyword::vigilance)),
      lifelinkers(with_any(army, keyword::lifelink)),
      stoppable(all & ~with_any(army, keyword::flying | keyword::menace | keyword::trample)) {}

Position Rules::after(const Position& position, Squad attack, const Outcome& outcome) const {
  const std::size_t attacker = position.attacker();
  const std::size_t defender = position.defender();
  const Roster& own = rosters[attacker];
  const Squad cast = game.arriving(position.ply);
  const Squad away = (attack & ~own.vigilant) | (outcome.dead_attackers & own.vigilant);
  Position next{.ply = position.ply + 1};
  next.alive[attacker] = own.plus(own.minus(position.alive[attacker], outcome.dead_attackers), cast);
  next.alive[defender] = rosters[defender].minus(position.alive[defender], outcome.dead_blockers);
  next.ready = own.plus(own.minus(position.alive[attacker], away), cast) & own.blockers;
  next.life[attacker] = position.life[attacker] + outcome.gained;
  next.life[defender] = position.life[defender] - outcome.lost;
  return next;
}

}  // namespace ninthpick::solve
