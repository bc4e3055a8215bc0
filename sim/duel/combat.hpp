// The rules of blocking and of combat damage. The game, its players and the solver all ask here.
//
// An attacker that several creatures block divides its damage by a fixed rule: it kills those that are worth
// most together, and tramples over only once each has been dealt enough to die.
#pragma once

#include "sim/duel/creature.hpp"

namespace ninthpick::duel {

/// For each place in the attacking army, the defenders that block it.
using Blocks = std::array<Squad, most_creatures>;

/// An attack, before blocks. It is a view of two armies.
struct Battle {
  const Army& attackers;
  Squad attacking = 0;
  const Army& defenders;
  Squad ready = 0;  ///< The defenders that may block.
  int life = 0;     ///< The defending player's.

  /// Those of `squad` that could block that attacker.
  [[nodiscard]] Squad reaching(std::size_t attacker, Squad squad) const {
    if (!attackers[attacker].body.has_any(keyword::flying)) return squad;
    return squad & with_any(defenders, keyword::flying | keyword::reach);
  }
  /// The fewest that may block that attacker.
  [[nodiscard]] int fewest_on(std::size_t attacker) const {
    return attackers[attacker].body.has_any(keyword::menace) ? 2 : 1;
  }
};

[[nodiscard]] bool is_legal(const Battle& battle, const Blocks& blocks);

/// Damage is dealt in two steps: first and double strike, then the rest and double strike again.
struct DamageStep {
  int damage = 0;  ///< To the defending player.
  int attacker_gain = 0;
  int defender_gain = 0;
  Squad dead_attackers = 0;
  Squad dead_blockers = 0;
};

struct Clash {
  std::array<DamageStep, 2> steps;

  [[nodiscard]] Squad dead_attackers() const { return steps[0].dead_attackers | steps[1].dead_attackers; }
  [[nodiscard]] Squad dead_blockers() const { return steps[0].dead_blockers | steps[1].dead_blockers; }
  /// What the defending player loses, less what lifelink gives back.
  [[nodiscard]] int life_lost() const {
    return steps[0].damage + steps[1].damage - steps[0].defender_gain - steps[1].defender_gain;
  }
  /// By the attacking player.
  [[nodiscard]] int life_gained() const { return steps[0].attacker_gain + steps[1].attacker_gain; }
  [[nodiscard]] bool kills_at_first_strike(int life) const {
    return steps[0].damage - steps[0].defender_gain >= life;
  }
  [[nodiscard]] bool kills(int life) const { return life_lost() >= life || kills_at_first_strike(life); }
  Clash& operator+=(const Clash& other);
};

/// One attacker against those blockers, who may be none.
[[nodiscard]] Clash clash(const Battle& battle, std::size_t attacker, Squad blockers);
/// Every attacker. If the first step kills the defending player, the second is empty.
[[nodiscard]] Clash fight(const Battle& battle, const Blocks& blocks);

struct Casualties {
  bool attacker = false;
  Squad blockers = 0;
};

/// Who dies in a clash. It is quick for one or two blockers and no keyword that bears on it, as most are.
[[nodiscard, gnu::always_inline]] inline Casualties casualties(const Battle& battle, std::size_t attacker,
                                                               Squad blockers) {
  if (blockers == 0) return {};
  const Body& body = battle.attackers[attacker].body;
  const Squad rest = blockers & (blockers - 1);
  const Creature& first = battle.defenders[first_of(blockers)];
  const Creature& second = rest == 0 ? first : battle.defenders[first_of(rest)];
  constexpr Keywords telling = keyword::first_strike | keyword::double_strike | keyword::deathtouch;
  if (((body.keywords | first.body.keywords | second.body.keywords) & telling) != 0 ||
      (rest & (rest - 1)) != 0) {
    const Clash result = clash(battle, attacker, blockers);
    return {result.dead_attackers() != 0, result.dead_blockers()};
  }
  const bool kills_first = body.power >= first.body.toughness;
  if (rest == 0) return {first.body.power >= body.toughness, squad_if(kills_first, blockers)};
  const bool dies = first.body.power + second.body.power >= body.toughness;
  if (body.power >= first.body.toughness + second.body.toughness) return {dies, blockers};
  if (body.power >= second.body.toughness && (!kills_first || second.worth > first.worth))
    return {dies, rest};
  return {dies, kills_first ? blockers ^ rest : 0};
}

}  // namespace ninthpick::duel
