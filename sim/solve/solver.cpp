#include "sim/solve/solver.hpp"

#include "sim/solve/search.hpp"

namespace ninthpick::solve {
namespace {

constexpr std::uint64_t first_slice = 20'000;
/// Asking for a win at any time is the quickest way to a result. Asking for ever later wins finds the short
/// ones, and leaves something to report if the budget runs out. The first has so many steps for each of
/// these.
constexpr std::uint64_t slices_for_the_whole_game = 8;
/// The line may take as many steps as the proof did, and so many more.
constexpr std::uint64_t steps_for_a_line = 20'000'000;
/// What may be spent at each ply of the line on looking for a quicker win.
constexpr std::uint64_t steps_for_a_shortcut = 200'000;

enum class Reach : std::uint8_t { next_turn, whole_game };

class Solver {
 public:
  Solver(const Game& game, const Budget& budget)
      : rules_(game),
        budget_(budget),
        meter_([this] { return !budget_.go_on || budget_.go_on(found_); }),
        search_(rules_, meter_, budget.bytes) {}

  Solution run() {
    for (std::size_t hero = 0; hero < 2; ++hero) note_winless(hero, static_cast<int>(hero));
    // Either side's question may be far the harder, so they take turns, with ever more steps.
    for (std::uint64_t slice = first_slice; is_open(0) || is_open(1); slice += slice / 2) {
      if (meter_.stopped() || meter_.steps() >= budget_.steps) break;
      for (std::size_t hero = 0; hero < 2; ++hero) {
        ask(hero, Reach::next_turn, slice);
        ask(hero, Reach::whole_game, slice * slices_for_the_whole_game);
      }
    }
    Solution solution{.steps = meter_.steps()};
    if (budget_.with_line && found_.winner)
      found_.won_by = hasten(start(), {*found_.winner, found_.won_by}, steps_for_a_line);
    if (budget_.with_line && found_.solved()) solution.line = play_out();
    solution.findings = found_;
    return solution;
  }

 private:
  [[nodiscard]] Position start() const { return {.life = rules_.game.life}; }
  [[nodiscard]] int last_ply() const { return rules_.game.plies() - 1; }
  [[nodiscard]] bool is_open(std::size_t hero) const {
    return !found_.winner && found_.winless_plies[hero] <= last_ply();
  }

  void note_winless(std::size_t hero, int plies) {
    // Nobody wins on the other's turn.
    if (side_at(plies) != hero) ++plies;
    found_.winless_plies[hero] = std::min(plies, rules_.game.plies());
    found_.cannot_win[hero] = plies > last_ply() && !rules_.game.cut_short;
  }

  /// Until the hero's chances are known, or the steps are spent.
  void ask(std::size_t hero, Reach reach, std::uint64_t steps) {
    if (meter_.steps() >= budget_.steps) return;
    meter_.allow(std::min(steps, budget_.steps - meter_.steps()));
    try {
      while (is_open(hero)) {
        const Proof proof = search_.answer(
            start(), {hero, reach == Reach::next_turn ? found_.winless_plies[hero] : last_ply()});
        if (proof.wins) {
          found_.winner = hero;
          found_.won_by = proof.ply;
          note_winless(1 - hero, for_ever);
          found_.cannot_win[1 - hero] = true;
        } else {
          note_winless(hero, proof.ply + 1);
        }
      }
    } catch (const OutOfSteps&) {
      return;
    }
  }

  /// The earliest ply by which the winner is quickly shown to win from here.
  int hasten(const Position& position, Question question, std::uint64_t steps) {
    meter_.allow(steps);
    try {
      while (true) {
        const Proof proof = search_.answer(position, {question.hero, question.last_ply - 2});
        if (!proof.wins) return question.last_ply;
        question.last_ply = proof.ply;
      }
    } catch (const OutOfSteps&) {
      return question.last_ply;
    }
  }

  Line play_out() {
    const std::uint64_t last_step = 2 * meter_.steps() + steps_for_a_line;
    Line line;
    Position position = start();
    std::array<Squad, 2> alive{};
    Squad ready = 0;
    int won_by = found_.won_by;
    // In a drawn game, each plays so that the other cannot win.
    const auto question_for = [&](std::size_t side) {
      return found_.winner ? Question{*found_.winner, won_by} : Question{1 - side, last_ply()};
    };
    try {
      while (position.ply <= last_ply() && !rules_.is_crowded(position)) {
        const std::size_t attacker = position.attacker();
        const std::size_t defender = position.defender();
        const Roster& own = rules_.rosters[attacker];
        if (found_.winner) won_by = hasten(position, question_for(attacker), steps_for_a_shortcut);
        meter_.allow(last_step - std::min(last_step, meter_.steps()));
        const Squad attack = search_.best_attack(position, question_for(attacker)).move;
        const auto [outcome, list] = search_.best_block(position, question_for(defender), attack).move;
        Combat combat{.attack = own.equals.pick(attack, alive[attacker])};
        combat.blocks = search_.outcomes(position, list).blocks_for(combat.attack, ready, outcome);
        const duel::Clash clash = duel::fight(
            {own.army, combat.attack, rules_.rosters[defender].army, ready, position.life[defender]},
            combat.blocks);
        combat.dead_attackers = clash.dead_attackers();
        combat.dead_blockers = clash.dead_blockers();
        combat.life[attacker] = position.life[attacker] + clash.life_gained();
        combat.life[defender] = position.life[defender] - clash.life_lost();
        line.plies.push_back(combat);
        if (combat.life[defender] <= 0) {
          line.ending = Ending::damage;
          return line;
        }
        alive[attacker] = (alive[attacker] & ~combat.dead_attackers) | rules_.game.arriving(position.ply);
        alive[defender] &= ~combat.dead_blockers;
        ready = alive[attacker] & own.blockers & ~(combat.attack & ~own.vigilant);
        position = rules_.after(position, attack, outcome);
      }
    } catch (const OutOfSteps&) {
      return line;
    }
    line.ending = rules_.is_crowded(position) ? Ending::crowd : Ending::library;
    return line;
  }

  Rules rules_;
  const Budget& budget_;
  Findings found_;
  Meter meter_;
  Search search_;
};

}  // namespace

Solution solve_game(const Game& game, const Budget& budget) {
  return Solver(game, budget).run();
}

}  // namespace ninthpick::solve
