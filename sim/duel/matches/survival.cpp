#include "sim/duel/matches/survival.hpp"

namespace ninthpick::duel {
namespace {

constexpr int most_blocks_tried = 5000;
constexpr Keywords airborne = keyword::flying | keyword::reach;

/// The attackers that are best blocked, if one blocker stopped any of them whole. Only flying limits who
/// blocks whom, so taking the greatest threats first is best (they form a matroid).
Squad best_stopped(const Army& attackers, Squad attacking, Squad free, Squad in_the_air) {
  int blockers = size_of(free);
  int high_blockers = size_of(free & in_the_air);
  Squad stopped = 0;
  for (const std::size_t place : Places{attacking}) {
    if (blockers == 0) break;
    const bool flies = attackers[place].body.has_any(keyword::flying);
    if (flies && high_blockers == 0) continue;
    high_blockers -= flies ? 1 : 0;
    --blockers;
    stopped |= only(place);
  }
  return stopped;
}

Squad last_of(Squad squad) {
  return std::bit_floor(squad);
}

class Defence {
 public:
  explicit Defence(const Battle& battle)
      : battle_(battle),
        in_the_air_(with_any(battle.defenders, airborne)),
        healers_(battle.ready & with_any(battle.defenders, keyword::lifelink)) {}

  [[nodiscard]] bool is_simple() const {
    return healers_ == 0 &&
           (battle_.attacking & with_any(battle_.attackers, keyword::menace | keyword::trample)) == 0;
  }

  /// No blocks lose less.
  [[nodiscard]] int least_loss(Squad attacking, Squad free) const {
    const Squad through = attacking & ~best_stopped(battle_.attackers, attacking, free, in_the_air_);
    return threat_of(battle_.attackers, through) - threat_of(battle_.defenders, free & healers_);
  }

  /// The smallest creatures block, fliers first.
  [[nodiscard]] Blocks simple_blocks() const {
    const Squad stopped = best_stopped(battle_.attackers, battle_.attacking, battle_.ready, in_the_air_);
    const Squad fliers = stopped & with_any(battle_.attackers, keyword::flying);
    Blocks blocks{};
    Squad free = battle_.ready;
    for (const std::size_t place : Places{fliers}) free ^= blocks[place] = last_of(free & in_the_air_);
    for (const std::size_t place : Places{stopped & ~fliers}) free ^= blocks[place] = last_of(free);
    return blocks;
  }

  [[nodiscard]] std::optional<Blocks> searched_blocks() {
    return search(battle_.attacking, battle_.ready, {}) ? std::optional(blocks_) : std::nullopt;
  }

 private:
  bool search(Squad attacking, Squad free, const Clash& so_far) {
    if (attacking == 0) return !so_far.kills(battle_.life);
    if (so_far.life_lost() + least_loss(attacking, free) >= battle_.life) return false;
    const std::size_t attacker = first_of(attacking);
    return gang_up(attacking, free, so_far, 0, battle_.reaching(attacker, free)) ||
           try_block(attacking, free, so_far, 0);
  }

  /// Tries each way to add some of `others` to `gang` on the first attacker.
  bool gang_up(Squad attacking, Squad free, const Clash& so_far, Squad gang, Squad others) {
    const std::size_t attacker = first_of(attacking);
    const Body* last = nullptr;
    for (const std::size_t place : Places{others}) {
      others &= others - 1;
      const Body& body = battle_.defenders[place].body;
      if (last != nullptr && body == *last) continue;
      last = &body;
      if (++tried_ > most_blocks_tried) return false;
      const Squad larger = gang | only(place);
      const bool enough = size_of(larger) >= battle_.fewest_on(attacker);
      if (enough && try_block(attacking, free, so_far, larger)) return true;
      const bool more_may_help =
          !enough || battle_.attackers[attacker].body.has_any(keyword::trample) || healers_ != 0;
      if (more_may_help && gang_up(attacking, free, so_far, larger, others)) return true;
    }
    return false;
  }

  bool try_block(Squad attacking, Squad free, Clash so_far, Squad gang) {
    const std::size_t attacker = first_of(attacking);
    blocks_[attacker] = gang;
    return search(attacking & (attacking - 1), free & ~gang, so_far += clash(battle_, attacker, gang));
  }

  const Battle& battle_;
  Squad in_the_air_;
  Squad healers_;
  Blocks blocks_{};
  int tried_ = 0;
};

bool is_too_weak(const Battle& battle) {
  return threat_of(battle.attackers, battle.attacking) < battle.life;
}

}  // namespace

std::optional<Blocks> surviving_blocks(const Battle& battle) {
  if (is_too_weak(battle)) return Blocks{};
  Defence defence(battle);
  if (defence.least_loss(battle.attacking, battle.ready) >= battle.life) return std::nullopt;
  return defence.is_simple() ? defence.simple_blocks() : defence.searched_blocks();
}

bool is_lethal(const Battle& battle) {
  if (is_too_weak(battle)) return false;
  Defence defence(battle);
  if (defence.least_loss(battle.attacking, battle.ready) >= battle.life) return true;
  return !defence.is_simple() && !defence.searched_blocks();
}

}  // namespace ninthpick::duel
