#include "sim/solve/estimates.hpp"

#include <cmath>

namespace ninthpick::solve {
namespace {

using duel::Places;

/// Further ahead, the bound on damage is too loose to be worth its time.
constexpr int most_attacks_bounded = 4;
constexpr int worth_of_living = 10'000;
/// A point of life is worth 8 at 20 life and 35 at 3. The search hardly depends on this.
constexpr double life_scale = 170;

/// On the scale of duel::worth_of. Each point matters more as fewer are left.
int worth_of_life(int life) {
  constexpr int most_counted = 127;
  static const auto worths = [] {
    std::array<int, most_counted + 1> table{-worth_of_living};
    for (std::size_t points = 1; points < table.size(); ++points)
      table[points] = static_cast<int>(life_scale * std::log(static_cast<double>(points) + 2));
    return table;
  }();
  return worths[static_cast<std::size_t>(std::clamp(life, 0, most_counted))];
}

}  // namespace

int least_damage(const Rules& rules, const Position& position) {
  const Roster& own = rules.rosters[position.attacker()];
  const Roster& other = rules.rosters[position.defender()];
  Squad unblocked = position.alive[position.attacker()] & own.attackers;
  // A roster has its greatest threats first.
  for (Squad left = position.ready; left != 0 && unblocked != 0; left &= left - 1) unblocked &= unblocked - 1;
  return threat_of(own.army, unblocked) - threat_of(other.army, position.ready & other.lifelinkers);
}

int most_damage(const Rules& rules, const Position& position, const Question& question) {
  struct Attack {
    Squad unblocked = 0;
    int new_blockers = 0;
  };
  const Roster& own = rules.rosters[question.hero];
  const Roster& other = rules.rosters[1 - question.hero];
  if (question.last_ply - position.ply >= 2 * most_attacks_bounded) return any_life;
  duel::FixedList<Attack, most_attacks_bounded> attacks;
  Squad heroes = position.alive[question.hero];
  int waiting = duel::size_of(position.alive[1 - question.hero] & other.blockers);
  int damage = 0;
  for (int ply = position.ply; ply <= question.last_ply; ++ply) {
    if (side_at(ply) != question.hero) {
      waiting += duel::size_of(rules.game.arriving(ply) & other.blockers);
      continue;
    }
    const int ready = ply == position.ply ? duel::size_of(position.ready) : waiting;
    waiting -= ready;
    attacks.push_back({heroes & own.attackers & own.stoppable, ready});
    damage += threat_of(own.army, heroes & own.attackers);
    heroes = own.plus(heroes, rules.game.arriving(ply));
  }
  // The last blockers to arrive choose first, each the greatest threat of any attack that it is in time for.
  for (std::size_t first = attacks.size(); first-- > 0;) {
    for (int blocker = 0; blocker < attacks[first].new_blockers; ++blocker) {
      Squad* greatest = nullptr;
      for (std::size_t later = first; later < attacks.size(); ++later) {
        Squad& squad = attacks[later].unblocked;
        if (squad != 0 && (greatest == nullptr || duel::first_of(squad) < duel::first_of(*greatest)))
          greatest = &squad;
      }
      if (greatest == nullptr) break;
      damage -= own.army[duel::first_of(*greatest)].body.threat();
      *greatest &= *greatest - 1;
    }
  }
  return damage;
}

int appeal_of(const Rules& rules, const Position& position, const Outcome& outcome) {
  const int life = position.life[position.defender()];
  return worth_of(rules.rosters[position.defender()].army, outcome.dead_blockers) -
         worth_of(rules.rosters[position.attacker()].army, outcome.dead_attackers) +
         worth_of_life(position.life[position.attacker()] + outcome.gained) -
         worth_of_life(life > outcome.fatal() ? life - outcome.lost : 0);
}

int exposure_of(const Rules& rules, const Position& position, Squad attack, const Outcome& outcome) {
  if (outcome.fatal() >= position.life[position.defender()]) return 0;
  const Position next = rules.after(position, attack, outcome);
  const int life = next.life[next.defender()];
  return (worth_of_life(life) - worth_of_life(life - least_damage(rules, next))) / 2;
}

}  // namespace ninthpick::solve
