#include "sim/duel/players/rules.hpp"
#include "sim/duel/survival.hpp"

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

Blocks good_blocks(const Battle& battle) {
  Blocks blocks{};
  Squad free = battle.ready;
  for (const std::size_t attacker : Places{battle.attacking}) {
    const Creature& creature = battle.attackers[attacker];
    const KillingBlock block = best_killing_block(battle, attacker, free, creature.worth);
    if (block.gain + creature.body.threat() * worth_of_life(battle.life) >= 0)
      free ^= blocks[attacker] = block.gang;
  }
  for (const std::size_t attacker : Places{battle.attacking}) {
    if (blocks[attacker] != 0 || battle.fewest_on(attacker) > 1) continue;
    free ^= blocks[attacker] =
        cheapest(battle.defenders, battle.reaching(attacker, free),
                 [&](Squad blocker) { return clash(battle, attacker, blocker).dead_blockers() == 0; });
  }
  return blocks;
}

/// The cheapest creatures step before the greatest threats until the rest is survived, which it says.
bool add_chump_blocks(const Battle& battle, Blocks& blocks) {
  Squad free = free_in(battle, blocks);
  for (const std::size_t attacker : Places{battle.attacking}) {
    const Squad able = battle.reaching(attacker, free);
    if (blocks[attacker] != 0 || std::popcount(able) < battle.fewest_on(attacker)) continue;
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
    const Clash result = clash(battle, attacker, blocks[attacker]);
    if (result.dead_attackers() != 0 || result.dead_blockers() == 0) continue;
    const Squad gang = std::exchange(blocks[attacker], 0);
    if (fight(battle, blocks).kills(battle.life)) blocks[attacker] = gang;
  }
}

/// Of equal creatures in `squad`, which stand together, the first.
Squad one_of_each(const Army& army, Squad squad) {
  Squad firsts = 0;
  const Body* last = nullptr;
  for (const std::size_t place : Places{squad}) {
    if (last == nullptr || army[place].body != *last) firsts |= only(place);
    last = &army[place].body;
  }
  return firsts;
}

}  // namespace

KillingBlock best_killing_block(const Battle& battle, std::size_t attacker, Squad free, int enough) {
  const Army& army = battle.defenders;
  const Creature& creature = battle.attackers[attacker];
  free = battle.reaching(attacker, free);
  KillingBlock best;
  const auto try_gang = [&](Squad gang) {
    const Clash result = clash(battle, attacker, gang);
    if (result.dead_attackers() == 0) return;
    const int gain = creature.worth - worth_of(army, result.dead_blockers());
    if (best.gang == 0 || gain > best.gain ||
        (gain == best.gain && worth_of(army, gang) < worth_of(army, best.gang)))
      best = {gang, gain};
  };
  const Squad kinds = one_of_each(army, free);
  if (battle.fewest_on(attacker) == 1) {
    for (const std::size_t place : Places{kinds}) try_gang(only(place));
  }
  for (const std::size_t first : Places{kinds}) {
    for (const std::size_t second : Places{one_of_each(army, free & ~(2 * only(first) - 1))}) {
      if (best.gang != 0 && best.gain >= enough) return best;
      try_gang(only(first) | only(second));
    }
  }
  if (best.gang == 0 && std::popcount(free) > 2) try_gang(free);
  return best;
}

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
