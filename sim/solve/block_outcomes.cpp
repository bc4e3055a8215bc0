#include "sim/solve/block_outcomes.hpp"

#include <limits>
#include <stdexcept>

namespace ninthpick::solve {
namespace {

using duel::only;
using duel::Places;

/// A shared vector, and the allocator's share.
constexpr std::size_t bytes_for_each_list = 64;
constexpr std::size_t comparisons_in_a_step = 16;
/// What a point of life is worth, on the scale of duel::worth_of.
constexpr std::array<int, BlockOutcomes::likely_outcomes> prices_of_life{3, 9, 20, 500};

std::int16_t narrow(int amount) {
  return static_cast<std::int16_t>(amount);
}

}  // namespace

BlockOutcomes::List BlockOutcomes::of(Squad attack, Squad ready) {
  if (attack == 0) return no_combat_;
  if (const List* known = lists_.find(attack, ready)) return *known;
  std::vector<Outcome> best;
  const std::size_t attacker = last_of(attack);
  const Gangs choices = gangs(attacker, ready);
  for (const Gang& gang : *choices) {
    const List others = of(attack ^ only(attacker), gang.others);
    for (const Outcome& rest : *others) {
      meter_.spend(1 + best.size() / comparisons_in_a_step);
      const Outcome outcome = sum(rest, gang.outcome);
      const auto better =
          std::ranges::find_if(best, [&](const Outcome& kept) { return is_as_good(kept, outcome); });
      if (better != best.end()) {
        // What rules out one outcome is likely to rule out the next.
        std::iter_swap(better, best.begin() + (better - best.begin()) / 2);
        continue;
      }
      std::erase_if(best, [&](const Outcome& kept) { return is_as_good(outcome, kept); });
      best.push_back(outcome);
    }
  }
  make_room(bytes_for_each_list + best.size() * sizeof(Outcome));
  return lists_.add(attack, ready, std::make_shared<std::vector<Outcome>>(best.begin(), best.end()));
}

const BlockOutcomes::Shortlist& BlockOutcomes::shortlist(Squad attack, Squad ready) {
  static constexpr Shortlist no_combat;
  if (attack == 0) return no_combat;
  if (const Shortlist* known = shortlists_.find(attack, ready)) return *known;
  const std::size_t attacker = last_of(attack);
  const Gangs choices = gangs(attacker, ready);
  meter_.spend(choices->size());
  Shortlist best;
  best.costs.fill(std::numeric_limits<int>::max());
  Likely own;
  for (const Gang& gang : *choices) {
    const Shortlist& rest = shortlist(attack ^ only(attacker), gang.others);
    for (std::size_t price = 0; price < likely_outcomes; ++price) {
      const int cost = gang.costs[price] + rest.costs[price];
      if (cost >= best.costs[price]) continue;
      best.costs[price] = cost;
      best.outcomes[price] = rest.outcomes[price];
      own[price] = gang.outcome;
    }
  }
  for (std::size_t price = 0; price < likely_outcomes; ++price)
    best.outcomes[price] = sum(best.outcomes[price], own[price]);
  make_room(0);
  return shortlists_.add(attack, ready, best);
}

/// Whatever is_as_good weighs has a price, so the cheapest outcome is never one that is left out.
BlockOutcomes::Costs BlockOutcomes::costs_of(const Outcome& outcome) const {
  const int rest = worth_of(defenders_.army, outcome.dead_blockers) + duel::size_of(outcome.dead_blockers) -
                   worth_of(attackers_.army, outcome.dead_attackers) - duel::size_of(outcome.dead_attackers) +
                   outcome.lost_early + prices_of_life.front() * outcome.gained;
  Costs costs{};
  for (std::size_t price = 0; price < likely_outcomes; ++price)
    costs[price] = rest + prices_of_life[price] * outcome.lost;
  return costs;
}

duel::Blocks BlockOutcomes::blocks_for(Squad attack, Squad ready, Outcome outcome) {
  if (attack == 0) return {};
  const std::size_t attacker = last_of(attack);
  const Squad others = attack ^ only(attacker);
  const Squad packed = defenders_.plus(0, ready);
  const Gangs choices = gangs(attacker, packed);
  for (const Gang& gang : *choices) {
    const List rests = of(attackers_.plus(0, others), gang.others);
    for (const Outcome& rest : *rests) {
      if (sum(rest, gang.outcome) != outcome) continue;
      const Squad members = defenders_.equals.pick(gang.members, ready);
      duel::Blocks blocks = blocks_for(others, ready ^ members, rest);
      blocks[attacker] = members;
      return blocks;
    }
  }
  throw std::logic_error("no blocks lead to the solver's outcome");
}

BlockOutcomes::Gangs BlockOutcomes::gangs(std::size_t attacker, Squad ready) {
  const Squad body = attackers_.plus(0, only(attacker));
  if (const Gangs* known = gangs_.find(body, ready)) return *known;
  const duel::Battle battle{attackers_.army, only(attacker), defenders_.army};
  const Squad able = battle.reaching(attacker, ready);
  const Outcome unblocked = clash(attacker, 0);
  std::vector<Gang> useful{{0, ready, unblocked, costs_of(unblocked)}};
  const int fewest = battle.fewest_on(attacker);
  for (Squad gang = able; gang != 0; gang = defenders_.part_before(gang, able)) {
    const int size = duel::size_of(gang);
    meter_.spend(static_cast<std::uint64_t>(size));
    if (size < fewest) continue;
    const Outcome outcome = clash(attacker, gang);
    bool needs_all = true;
    for (const std::size_t spare : Places{size > fewest ? defenders_.last_held(gang) : 0})
      needs_all = needs_all && !is_as_good(clash(attacker, gang ^ only(spare)), outcome);
    if (needs_all) useful.push_back({gang, defenders_.minus(ready, gang), outcome, costs_of(outcome)});
  }
  make_room(bytes_for_each_list + useful.size() * sizeof(Gang));
  return gangs_.add(body, ready, std::make_shared<std::vector<Gang>>(useful.begin(), useful.end()));
}

Outcome BlockOutcomes::clash(std::size_t attacker, Squad gang) const {
  const duel::Clash result = duel::clash({attackers_.army, only(attacker), defenders_.army}, attacker, gang);
  const duel::DamageStep& early = result.steps[0];
  return {.dead_attackers = attackers_.plus(0, result.dead_attackers()),
          .dead_blockers = defenders_.plus(0, result.dead_blockers()),
          .lost_early = narrow(early.damage - early.defender_gain),
          .lost = narrow(result.life_lost()),
          .gained = narrow(result.life_gained())};
}

Outcome BlockOutcomes::sum(const Outcome& first, const Outcome& second) const {
  return {.dead_attackers = attackers_.plus(first.dead_attackers, second.dead_attackers),
          .dead_blockers = defenders_.plus(first.dead_blockers, second.dead_blockers),
          .lost_early = narrow(first.lost_early + second.lost_early),
          .lost = narrow(first.lost + second.lost),
          .gained = narrow(first.gained + second.gained)};
}

bool BlockOutcomes::is_as_good(const Outcome& one, const Outcome& other) const {
  return ((one.dead_blockers & ~other.dead_blockers) | (other.dead_attackers & ~one.dead_attackers)) == 0 &&
         one.lost <= other.lost && one.lost_early <= other.lost_early && one.gained <= other.gained &&
         (apart_ != KeepApart::dead_attackers || one.dead_attackers == other.dead_attackers) &&
         (apart_ != KeepApart::dead_blockers || one.dead_blockers == other.dead_blockers);
}

void BlockOutcomes::make_room(std::size_t bytes) {
  if (bytes_ + lists_.bytes() + shortlists_.bytes() + gangs_.bytes() > most_bytes_) {
    lists_ = {};
    shortlists_ = {};
    gangs_ = {};
    bytes_ = 0;
  }
  bytes_ += bytes;
}

}  // namespace ninthpick::solve
