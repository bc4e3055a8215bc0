#include "sim/solve/search.hpp"

#include <limits>
#include <utility>

#include "sim/solve/estimates.hpp"

namespace ninthpick::solve {
namespace {

constexpr std::array all_lists{KeepApart::nothing, KeepApart::dead_attackers, KeepApart::dead_blockers};
constexpr std::uint64_t steps_for_a_position = 4;
/// Attacks are put in order so many at a time, which bounds the memory that a huge army takes.
constexpr std::size_t attacks_at_once = 1024;

/// From the proof of the position after a combat, that of the position before it.
Proof before(Proof proof, const Outcome& outcome, bool favours_attacker) {
  if (favours_attacker) {
    proof.least_life = std::max(1, proof.least_life - outcome.gained);
    proof.most_life += outcome.lost;
  } else {
    proof.least_life = std::max({1, proof.least_life + outcome.lost, outcome.fatal() + 1});
    proof.most_life -= outcome.gained;
  }
  return proof;
}

/// Weighs one player's moves, one after another.
template <class Move>
class Chooser {
 public:
  explicit Chooser(bool wants_win) : wants_win_(wants_win) {}

  /// True if that move settles the question.
  bool settles(const Proof& proof, const Move& move) {
    if (proof.wins == wants_win_ || !begun_) {
      choice = {proof, move};
      begun_ = true;
      return proof.wins == wants_win_;
    }
    if (proof.wins && proof.ply > choice.proof.ply) choice.move = move;
    choice.proof.meet(proof);
    return false;
  }

  Search::Choice<Move> choice;

 private:
  bool wants_win_;
  bool begun_ = false;
};

}  // namespace

Search::Search(const Rules& rules, Meter& meter, std::size_t bytes)
    : rules_(rules), meter_(meter), table_(rules, meter, bytes / 4) {
  // The table and each side's usual outcomes have a quarter of the memory, and the rare kinds share the rest.
  for (std::size_t side = 0; side < rules.rosters.size(); ++side) {
    for (const KeepApart apart : all_lists)
      outcomes_.emplace_back(rules.rosters[side], rules.rosters[1 - side], apart, meter,
                             bytes / (apart == KeepApart::nothing ? 4 : 16));
  }
}

BlockOutcomes& Search::outcomes(const Position& position, KeepApart apart) {
  return outcomes_[position.attacker() * all_lists.size() + static_cast<std::size_t>(apart)];
}

Proof Search::answer(const Position& position, const Question& question) {
  if (const auto known = at_a_glance(position, question)) return *known;
  Proof proof = best_attack(position, question).proof;
  if (proof.wins && rules_.has_crowd(position, 1 - question.hero)) proof.any_heroes = false;
  table_.add(position, question, proof);
  return proof;
}

std::optional<Proof> Search::at_a_glance(const Position& position, const Question& question) const {
  meter_.spend(steps_for_a_position);
  if (position.ply > question.last_ply) return Proof{.ply = question.last_ply};
  const int least = least_damage(rules_, position);
  const bool crowded = rules_.is_crowded(position);
  if (least >= position.life[position.defender()] && (!crowded || position.attacker() != question.hero)) {
    Proof proof = killing(position, question, least);
    proof.any_heroes = !proof.wins || !rules_.has_crowd(position, 1 - question.hero);
    return proof;
  }
  if (const int most = most_damage(rules_, position, question); most < position.life[1 - question.hero])
    return Proof{.ply = question.last_ply, .least_life = most + 1};
  if (crowded) return Proof{.any_heroes = false, .ply = for_ever};
  if (const auto failure = table_.find(position, question, false)) return failure;
  return table_.find(position, question, true);
}

int Search::promise_of(const Position& position, Squad attack) {
  const BlockOutcomes::Likely list = outcomes(position, KeepApart::nothing).likely(attack, position.ready);
  meter_.spend(list.size());
  std::pair<int, const Outcome*> worst{std::numeric_limits<int>::max(), list.data()};
  for (const Outcome& outcome : list)
    worst = std::min(worst, {appeal_of(rules_, position, outcome), &outcome});
  return worst.first - exposure_of(rules_, position, attack, *worst.second);
}

Search::Choice<Squad> Search::best_attack(const Position& position, const Question& question) {
  const Roster& roster = rules_.rosters[position.attacker()];
  const Squad able = position.alive[position.attacker()] & roster.attackers;
  const bool is_hero = position.attacker() == question.hero;
  Chooser<Squad> chooser(is_hero);
  const auto settles = [&](Squad attack) {
    return chooser.settles(best_block(position, question, attack).proof, attack);
  };
  // Staying at home is often enough for the foe, and saves working out any blocks.
  if (!is_hero && settles(0)) return chooser.choice;
  std::vector<std::pair<int, Squad>> attacks;
  for (Squad next = able;; next = roster.part_before(next, able)) {
    if (next != 0 || is_hero) attacks.emplace_back(-promise_of(position, next), next);
    if (next != 0 && attacks.size() < attacks_at_once) continue;
    std::ranges::sort(attacks);
    for (const auto& [rank, attack] : attacks) {
      if (settles(attack)) return chooser.choice;
    }
    if (next == 0) return chooser.choice;
    attacks.clear();
  }
}

Search::Choice<Search::Block> Search::best_block(const Position& position, const Question& question,
                                                 Squad attack) {
  // One good block is enough for the defender, and all of them take far longer to work out.
  BlockOutcomes& usual = outcomes(position, KeepApart::nothing);
  BlockOutcomes::Likely likely = usual.likely(attack, position.ready);
  Choice<Block> choice =
      best_of(position, question, attack, {likely.begin(), std::ranges::unique(likely).begin()});
  if (choice.proof.favours(question) == position.defender() || attack == 0) return choice;
  choice = best_of(position, question, attack, *usual.of(attack, position.ready));
  if (choice.proof.favours(question) == position.defender() || choice.proof.any_heroes) return choice;
  // The proof rests on how many creatures the hero has, so it does not cover the outcomes that were left out.
  const KeepApart apart =
      position.attacker() == question.hero ? KeepApart::dead_attackers : KeepApart::dead_blockers;
  choice = best_of(position, question, attack, *outcomes(position, apart).of(attack, position.ready));
  choice.move.list = apart;
  return choice;
}

Search::Choice<Search::Block> Search::best_of(const Position& position, const Question& question,
                                              Squad attack, std::span<const Outcome> list) {
  meter_.spend(1 + list.size());
  Chooser<Block> chooser(position.defender() == question.hero);
  const auto settles = [&](const Proof& next, const Outcome& outcome) {
    return chooser.settles(before(next, outcome, next.favours(question) == position.attacker()), {outcome});
  };
  std::vector<std::pair<int, const Outcome*>> open;
  open.reserve(list.size());
  for (const Outcome& outcome : list) {
    if (outcome.fatal() >= position.life[position.defender()]) {
      chooser.settles(killing(position, question, outcome.fatal()), {outcome});
    } else {
      open.emplace_back(appeal_of(rules_, position, outcome), &outcome);
    }
  }
  std::ranges::sort(open);
  for (const auto& [appeal, outcome] : open) {
    if (settles(answer(rules_.after(position, attack, *outcome), question), *outcome)) break;
  }
  return chooser.choice;
}

}  // namespace ninthpick::solve
