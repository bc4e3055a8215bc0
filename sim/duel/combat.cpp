#include "sim/duel/combat.hpp"

#include <vector>

namespace ninthpick::duel {
namespace {

constexpr Keywords early = keyword::first_strike | keyword::double_strike;
/// Up to so many blockers, trying their combinations is the quicker way to divide damage.
constexpr int most_blockers_combined = 8;

bool strikes_in(const Body& body, std::size_t step) {
  if (body.power == 0) return false;
  return step == 0 ? body.has_any(early)
                   : !body.has_any(keyword::first_strike) || body.has_any(keyword::double_strike);
}

/// One attacker and its blockers, through both steps.
class Melee {
 public:
  Melee(const Battle& battle, std::size_t attacker, Squad blockers)
      : army_(battle.defenders),
        body_(battle.attackers[attacker].body),
        self_(only(attacker)),
        alive_(blockers),
        blocked_(blockers != 0) {}

  DamageStep play(std::size_t number) {
    DamageStep step;
    if (dead_) return step;
    for (const std::size_t place : Places{alive_}) {
      const Body& blocker = army_[place].body;
      if (!strikes_in(blocker, number)) continue;
      taken_ += blocker.power;
      dead_ = dead_ || blocker.has_any(keyword::deathtouch) || taken_ >= body_.toughness;
      if (blocker.has_any(keyword::lifelink)) step.defender_gain += blocker.power;
    }
    if (strikes_in(body_, number)) strike(step);
    if (dead_) step.dead_attackers = self_;
    return step;
  }

 private:
  struct Kill {
    Squad victims = 0;
    int worth = 0;
    int damage = 0;
  };

  [[nodiscard]] int needed_for(std::size_t place) const {
    if (body_.has_any(keyword::deathtouch)) return 1;
    return army_[place].body.toughness - (only(place) == wounded_ ? wound_ : 0);
  }

  [[nodiscard]] Kill with_victim(const Kill& kill, std::size_t place) const {
    return {kill.victims | only(place), kill.worth + army_[place].worth, kill.damage + needed_for(place)};
  }

  /// Of `among`, those worth most that so much damage can kill.
  [[nodiscard]] Kill best_kill(Squad among, int damage) const {
    return size_of(among) > most_blockers_combined ? kill_by_table(among, damage)
                                                   : kill_by_trial(among, damage);
  }

  /// The knapsack's table: the best kill for each amount of damage.
  [[nodiscard]] Kill kill_by_table(Squad among, int damage) const {
    std::vector<Kill> best(static_cast<std::size_t>(damage) + 1);
    for (const std::size_t place : Places{among}) {
      const auto needed = static_cast<std::size_t>(needed_for(place));
      for (std::size_t spent = best.size(); spent-- > needed;) {
        const Kill kill = with_victim(best[spent - needed], place);
        if (kill.worth > best[spent].worth) best[spent] = kill;
      }
    }
    return best.back();
  }

  /// Of equal blockers it tries the first ones only.
  [[nodiscard]] Kill kill_by_trial(Squad among, int damage) const {
    Kill best;
    Squad skipped = 0;
    for (const std::size_t place : Places{among}) {
      among &= among - 1;
      const int needed = needed_for(place);
      const bool like_last = skipped != 0 && army_[first_of(skipped)].worth == army_[place].worth &&
                             needed_for(first_of(skipped)) == needed;
      skipped = only(place);
      if (needed > damage || like_last) continue;
      const Kill kill =
          with_victim(among == 0 || needed == damage ? Kill{} : kill_by_trial(among, damage - needed), place);
      if (best.victims == 0 || kill.worth > best.worth) best = kill;
      if (kill.victims == (among | only(place))) break;
    }
    return best;
  }

  void strike(DamageStep& step) {
    const bool goes_through = !blocked_ || body_.has_any(keyword::trample);
    if (alive_ == 0 && !goes_through) return;
    const Kill kill = best_kill(alive_, body_.power);
    step.dead_blockers = kill.victims;
    alive_ &= ~kill.victims;
    const int rest = body_.power - kill.damage;
    if (alive_ == 0) {
      if (goes_through) step.damage = rest;
    } else if (body_.has_any(keyword::double_strike) && wounded_ == 0) {
      // What is left over goes where the second strike gains most by it.
      const Squad next = best_kill(alive_, body_.power + rest).victims;
      if (next != 0) wounded_ = only(first_of(next));
      wound_ = rest;
    }
    if (body_.has_any(keyword::lifelink)) step.attacker_gain = body_.power;
  }

  const Army& army_;
  Body body_;
  Squad self_;
  Squad alive_;
  bool blocked_;
  bool dead_ = false;
  int taken_ = 0;
  Squad wounded_ = 0;
  int wound_ = 0;
};

}  // namespace

bool is_legal(const Battle& battle, const Blocks& blocks) {
  Squad free = battle.ready;
  int blocked = 0;
  for (const std::size_t attacker : Places{battle.attacking}) {
    const Squad blockers = blocks[attacker];
    if (blockers == 0) continue;
    if ((blockers & ~battle.reaching(attacker, free)) != 0 || size_of(blockers) < battle.fewest_on(attacker))
      return false;
    free &= ~blockers;
    ++blocked;
  }
  for (const Squad blockers : blocks) blocked -= blockers != 0 ? 1 : 0;
  return blocked == 0;
}

Clash& Clash::operator+=(const Clash& other) {
  for (std::size_t number = 0; number < steps.size(); ++number) {
    steps[number].damage += other.steps[number].damage;
    steps[number].attacker_gain += other.steps[number].attacker_gain;
    steps[number].defender_gain += other.steps[number].defender_gain;
    steps[number].dead_attackers |= other.steps[number].dead_attackers;
    steps[number].dead_blockers |= other.steps[number].dead_blockers;
  }
  return *this;
}

Clash clash(const Battle& battle, std::size_t attacker, Squad blockers) {
  Melee melee(battle, attacker, blockers);
  const DamageStep first = melee.play(0);
  return {{first, melee.play(1)}};
}

Clash fight(const Battle& battle, const Blocks& blocks) {
  Clash all;
  constexpr Keywords telling = early | keyword::trample | keyword::lifelink;
  for (const std::size_t attacker : Places{battle.attacking}) {
    const Squad blockers = blocks[attacker];
    const Body& body = battle.attackers[attacker].body;
    Keywords keywords = body.keywords;
    for (const std::size_t place : Places{blockers}) keywords |= battle.defenders[place].body.keywords;
    if ((keywords & telling) != 0) {
      all += clash(battle, attacker, blockers);
      continue;
    }
    const Casualties dead = casualties(battle, attacker, blockers);
    all.steps[1].damage += blockers == 0 ? body.power : 0;
    all.steps[1].dead_attackers |= squad_if(dead.attacker, only(attacker));
    all.steps[1].dead_blockers |= dead.blockers;
  }
  if (all.kills_at_first_strike(battle.life)) all.steps[1] = {};
  return all;
}

}  // namespace ninthpick::duel
