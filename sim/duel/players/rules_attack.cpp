#include "sim/duel/matches/survival.hpp"
#include "sim/duel/players/rules.hpp"

namespace ninthpick::duel {
namespace {

/// Every attack of up to five creatures.
constexpr int most_attacks_tried = 31;

/// What the attack asks of an army, gathered in one pass, since loops of uneven length are most of its time.
struct Muster {
  explicit Muster(const Army& army) {
    for (std::size_t place = army.size(); place-- > 0;) {
      const Creature& creature = army[place];
      const bool fights = creature.body.power > 0 && !creature.body.has_any(keyword::defender);
      fighters = 2 * fighters + Squad{fights};
      attackers = 2 * attackers + Squad{creature.can_attack()};
      blockers = 2 * blockers + Squad{creature.can_block()};
      keywords |= creature.body.keywords;
      threat += creature.body.threat();
      worth += creature.worth;
    }
    attackers &= fighters;
  }

  [[nodiscard]] bool has_any(Keywords wanted) const { return (keywords & wanted) != 0; }

  Squad fighters = 0;  ///< Those that could attack next turn.
  Squad attackers = 0;
  Squad blockers = 0;
  Keywords keywords = 0;
  int threat = 0;
  int worth = 0;
};

class AttackPlan {
 public:
  AttackPlan(const Board& me, const Board& opponent)
      : me_(me), opponent_(opponent), own_(me.army), theirs_(opponent.army) {}

  [[nodiscard]] Squad choose() const {
    if (const Squad lethal = lethal_attack()) return lethal;
    Squad safe = own_.attackers;
    for (const std::size_t place : Places{theirs_.blockers == 0 ? 0 : safe})
      safe ^= Squad{is_losing(place)} << place;
    const Squad careful = minding_swing_back(safe);
    // The blockers cannot be everywhere, so numbers may win what no one creature can.
    if (safe == own_.attackers || size_of(own_.attackers) <= size_of(theirs_.blockers)) return careful;
    const Squad bold = minding_swing_back(own_.attackers);
    if (bold == careful) return careful;
    const int gain = gain_of(bold);
    return gain > 0 && gain > gain_of(careful) ? bold : careful;
  }

 private:
  [[nodiscard]] Battle with(Squad attacking) const {
    return {me_.army, attacking, opponent_.army, theirs_.blockers, opponent_.life};
  }

  [[nodiscard]] Squad lethal_attack() const {
    if (own_.threat < opponent_.life) return 0;
    if (is_lethal(with(own_.attackers))) return own_.attackers;
    // A blocker with lifelink gains only if it has something to block, so fewer may do better.
    if (!theirs_.has_any(keyword::lifelink)) return 0;
    const Squad fliers = own_.attackers & with_any(me_.army, keyword::flying);
    if (is_lethal(with(fliers))) return fliers;
    Squad some = own_.attackers;
    for (int tried = 0; some != 0 && tried < most_attacks_tried; ++tried) {
      some = (some - 1) & own_.attackers;
      if (is_lethal(with(some))) return some;
    }
    return 0;
  }

  /// Whether one blocker or two would kill it, and lose less than it is worth.
  [[nodiscard]] bool is_losing(std::size_t attacker) const {
    const Battle battle = with(only(attacker));
    const Squad able = battle.reaching(attacker, battle.ready);
    const int worth = me_.army[attacker].worth;
    Squad killers = 0;
    Squad cheaper = 0;
    Squad sturdy = 0;
    for (const std::size_t place : Places{able}) {
      const Casualties dead = casualties(battle, attacker, only(place));
      killers |= Squad{dead.attacker} << place;
      cheaper |= Squad{opponent_.army[place].worth < worth} << place;
      sturdy |= only(place) ^ dead.blockers;
    }
    if (battle.fewest_on(attacker) == 1 && (killers & (sturdy | cheaper)) != 0) return true;
    // Two blockers nearly always gain a little, so without trades against them most even games would stall.
    const bool trades = own_.worth >= theirs_.worth;
    const bool strikes_first = theirs_.has_any(keyword::first_strike | keyword::double_strike);
    for (Squad rest = trades && !strikes_first ? sturdy : able; (rest & (rest - 1)) != 0;) {
      const std::size_t first = first_of(rest);
      rest ^= only(first);
      for (const std::size_t second : Places{rest}) {
        const Casualties dead = casualties(battle, attacker, only(first) | only(second));
        if (dead.attacker &&
            worth_of_two(opponent_.army, dead.blockers, first, second) < (trades ? 1 : worth))
          return true;
      }
    }
    return false;
  }

  /// Keeps back the sturdiest blockers until the opponent's whole army would not be lethal.
  [[nodiscard]] Squad minding_swing_back(Squad attacking) const {
    if (attacking == 0 || theirs_.threat < me_.life) return attacking;
    const auto sturdiness = [&](std::size_t place) {
      const Body& body = me_.army[place].body;
      return std::pair(theirs_.has_any(keyword::flying) && body.has_any(keyword::flying | keyword::reach),
                       body.toughness - body.power);
    };
    Squad away = attacking & own_.blockers;
    if (own_.has_any(keyword::vigilance)) away &= ~with_any(me_.army, keyword::vigilance);
    while (away != 0 &&
           is_lethal({opponent_.army, theirs_.fighters, me_.army, own_.blockers & ~away, me_.life})) {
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
  [[nodiscard]] int gain_of(Squad attacking) const {
    if (attacking == 0) return 0;
    const Battle battle = with(attacking);
    const Clash result = fight(battle, block_by_rules(battle));
    return worth_of(opponent_.army, result.dead_blockers()) - worth_of(me_.army, result.dead_attackers()) +
           result.life_lost() * worth_of_life(std::max(0, battle.life - result.life_lost() / 2));
  }

  const Board& me_;
  const Board& opponent_;
  Muster own_;
  Muster theirs_;
};

}  // namespace

Squad attack_by_rules(const Board& me, const Board& opponent) {
  return AttackPlan(me, opponent).choose();
}

}  // namespace ninthpick::duel
