#include <limits>
#include <utility>

#include "sim/duel/matches/survival.hpp"
#include "sim/duel/players/rules.hpp"

namespace ninthpick::duel {
namespace {

Squad free_in(const Battle& battle, const Blocks& blocks) {
  Squad free = battle.ready;
  for (const std::size_t attacker : Places{battle.attacking}) free &= ~blocks[attacker];
  return free;
}

/// The blocker of least worth, of `free`, that passes the test; empty if none does.
template <class Test>
Squad cheapest(const Army& army, Squad free, Test test) {
  Squad found = 0;
  for (const std::size_t place : Places{free}) {
    if ((found == 0 || army[place].worth < army[first_of(found)].worth) && test(only(place)))
      found = only(place);
  }
  return found;
}

struct KillingBlock {
  Squad gang = 0;  ///< Empty if there is none.
  int gain = 0;    ///< The attacker's worth, less that of the blockers that die.
};

/// The best block by one or two of `free` that kills the attacker, else all of them if that does. Of blocks
/// that gain alike, that by the fewest and then by the smallest creatures.
KillingBlock best_killing_block(const Battle& battle, std::size_t attacker, Squad free) {
  const Army& army = battle.defenders;
  const int prize = battle.attackers[attacker].worth;
  free = battle.reaching(attacker, free);
  constexpr int none = std::numeric_limits<int>::min();
  KillingBlock alone{0, none};
  for (const std::size_t place : Places{battle.fewest_on(attacker) == 1 ? free : 0}) {
    const Casualties dead = casualties(battle, attacker, only(place));
    const int gain = prize - static_cast<int>(squad_if(dead.blockers != 0, army[place].worth));
    if (dead.attacker && gain >= alone.gain) alone = {only(place), gain};
  }
  if (alone.gain == prize) return alone;
  KillingBlock pair{0, none};
  for (Squad rest = free; (rest & (rest - 1)) != 0;) {
    const std::size_t first = first_of(rest);
    rest ^= only(first);
    for (const std::size_t second : Places{rest}) {
      const Casualties dead = casualties(battle, attacker, only(first) | only(second));
      const int gain = prize - worth_of_two(army, dead.blockers, first, second);
      if (dead.attacker && gain >= pair.gain) pair = {only(first) | only(second), gain};
    }
  }
  if (alone.gang != 0 || pair.gang != 0) return pair.gain > alone.gain ? pair : alone;
  if (size_of(free) <= 2) return {};
  const Casualties dead = casualties(battle, attacker, free);
  return dead.attacker ? KillingBlock{free, prize - worth_of(army, dead.blockers)} : KillingBlock{};
}

Blocks good_blocks(const Battle& battle) {
  Blocks blocks{};
  Squad free = battle.ready;
  for (const std::size_t attacker : Places{battle.attacking}) {
    if (free == 0) return blocks;
    const Creature& creature = battle.attackers[attacker];
    const KillingBlock block = best_killing_block(battle, attacker, free);
    if (block.gain + creature.body.threat() * worth_of_life(battle.life) >= 0)
      free ^= blocks[attacker] = block.gang;
  }
  for (const std::size_t attacker : Places{battle.attacking}) {
    if (blocks[attacker] != 0 || battle.fewest_on(attacker) > 1) continue;
    free ^= blocks[attacker] =
        cheapest(battle.defenders, battle.reaching(attacker, free),
                 [&](Squad blocker) { return casualties(battle, attacker, blocker).blockers == 0; });
  }
  return blocks;
}

/// The cheapest creatures step before the greatest threats until the rest is survived, which it says.
bool add_chump_blocks(const Battle& battle, Blocks& blocks) {
  Squad free = free_in(battle, blocks);
  for (const std::size_t attacker : Places{battle.attacking}) {
    const Squad able = battle.reaching(attacker, free);
    if (blocks[attacker] != 0 || size_of(able) < battle.fewest_on(attacker)) continue;
    for (int count = 0; count < battle.fewest_on(attacker); ++count)
      blocks[attacker] |= cheapest(battle.defenders, able & ~blocks[attacker], [](Squad) { return true; });
    free &= ~blocks[attacker];
    if (!fight(battle, blocks).kills(battle.life)) return true;
  }
  return false;
}

/// Calls off each block that only loses creatures, unless it is what keeps the player alive.
void drop_needless_chumps(const Battle& battle, Blocks& blocks) {
  for (const std::size_t attacker : Places{battle.attacking}) {
    const Casualties dead = casualties(battle, attacker, blocks[attacker]);
    if (dead.attacker || dead.blockers == 0) continue;
    const Squad gang = std::exchange(blocks[attacker], 0);
    if (fight(battle, blocks).kills(battle.life)) blocks[attacker] = gang;
  }
}

}  // namespace

Blocks block_by_rules(const Battle& battle) {
  Blocks blocks = good_blocks(battle);
  if (threat_of(battle.attackers, battle.attacking) < battle.life ||
      !fight(battle, blocks).kills(battle.life))
    return blocks;
  if (!add_chump_blocks(battle, blocks)) {
    const std::optional<Blocks> last_resort = surviving_blocks(battle);
    if (!last_resort) return blocks;
    blocks = *last_resort;
  }
  drop_needless_chumps(battle, blocks);
  return blocks;
}

}  // namespace ninthpick::duel
