#include "sim/duel/players/rules.hpp"
#include "sim/duel/survival.hpp"

namespace ninthpick::duel {
namespace {

/// Every attack of up to five creatures.
constexpr int most_attacks_tried = 31;

Battle with(Battle battle, Squad attacking) {
  battle.attacking = attacking;
  return battle;
}

Squad lethal_attack(const Battle& all_out) {
  if (is_lethal(all_out)) return all_out.attacking;
  // A blocker with lifelink gains only if it has something to block.
  if (threat_of(all_out.attackers, all_out.attacking) < all_out.life ||
      (all_out.ready & with_any(all_out.defenders, keyword::lifelink)) == 0)
    return 0;
  const Squad fliers = all_out.attacking & with_any(all_out.attackers, keyword::flying);
  if (is_lethal(with(all_out, fliers))) return fliers;
  Squad some = all_out.attacking;
  for (int tried = 0; some != 0 && tried < most_attacks_tried; ++tried) {
    some = (some - 1) & all_out.attacking;
    if (is_lethal(with(all_out, some))) return some;
  }
  return 0;
}

/// Whether one blocker or two would kill it, and lose less than it is worth. A player who `trades` is content
/// if two blockers lose any creature.
bool is_losing(const Battle& battle, std::size_t attacker, bool trades) {
  const Squad able = battle.reaching(attacker, battle.ready);
  const int worth = battle.attackers[attacker].worth;
  const auto beaten_by = [&](Squad gang, int fair) {
    const Casualties dead = casualties(battle, attacker, gang);
    return dead.attacker && worth_of(battle.defenders, dead.blockers) < fair;
  };
  for (const std::size_t place : Places{battle.fewest_on(attacker) == 1 ? able : 0}) {
    if (beaten_by(only(place), worth)) return true;
  }
  for (const std::size_t first : Places{able}) {
    for (const std::size_t second : Places{able & ~(2 * only(first) - 1)}) {
      if (beaten_by(only(first) | only(second), trades ? 1 : worth)) return true;
    }
  }
  return false;
}

Squad safe_attackers(const Battle& all_out) {
  // Two blockers nearly always gain a little, so with no such trades most even games would stall.
  const bool trades = worth_of(all_out.attackers, all_of(all_out.attackers)) >=
                      worth_of(all_out.defenders, all_of(all_out.defenders));
  Squad safe = 0;
  for (const std::size_t place : Places{all_out.attacking}) {
    if (!is_losing(all_out, place, trades)) safe |= only(place);
  }
  return safe;
}

/// Keeps back the sturdiest blockers until the opponent's whole army would not be lethal.
Squad minding_swing_back(Squad attacking, const Board& me, const Board& opponent) {
  if (attacking == 0) return 0;
  const Squad their_attack = all_of(opponent.army) & ~with_any(opponent.army, keyword::defender);
  if (threat_of(opponent.army, their_attack) < me.life) return attacking;
  const Squad blockers = able_to_block(me.army);
  for (Squad away = attacking & blockers & ~with_any(me.army, keyword::vigilance);
       away != 0 && is_lethal({opponent.army, their_attack, me.army, blockers & ~away, me.life});) {
    const bool fliers_come = (their_attack & with_any(opponent.army, keyword::flying)) != 0;
    const auto sturdiness = [&](std::size_t place) {
      const Body& body = me.army[place].body;
      return std::pair(fliers_come && body.has_any(keyword::flying | keyword::reach),
                       body.toughness - body.power);
    };
    std::size_t kept = first_of(away);
    for (const std::size_t place : Places{away}) {
      if (sturdiness(place) >= sturdiness(kept)) kept = place;
    }
    away &= ~only(kept);
    attacking &= ~only(kept);
  }
  return attacking;
}

/// If the opponent blocks by the rules.
int gain_of(const Battle& battle) {
  const Clash result = fight(battle, block_by_rules(battle));
  return worth_of(battle.defenders, result.dead_blockers()) -
         worth_of(battle.attackers, result.dead_attackers()) +
         result.life_lost() * worth_of_life(std::max(0, battle.life - result.life_lost() / 2));
}

}  // namespace

Squad attack_by_rules(const Board& me, const Board& opponent) {
  const Squad able =
      those(me.army, [](const Creature& own) { return own.can_attack() && own.body.power > 0; });
  const Battle all_out{me.army, able, opponent.army, able_to_block(opponent.army), opponent.life};
  if (const Squad lethal = lethal_attack(all_out)) return lethal;
  const Squad safe = all_out.ready == 0 ? able : safe_attackers(all_out);
  const Squad careful = minding_swing_back(safe, me, opponent);
  // The blockers cannot be everywhere, so numbers may win what no one creature can.
  if (safe == able || size_of(able) <= size_of(all_out.ready)) return careful;
  const Squad bold = minding_swing_back(able, me, opponent);
  const bool pays =
      bold != careful && gain_of(with(all_out, bold)) > std::max(0, gain_of(with(all_out, careful)));
  return pays ? bold : careful;
}

}  // namespace ninthpick::duel
