#include "app/goal_options.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace ninthpick {
namespace {

constexpr int most_turns = 250;

}  // namespace

Option GoalOptions::declare(Command& command) {
  Option option = command.option("--goal", goal,
                                 "seen(X), hand(X), cast(X), lands and sources(W), compared with numbers and "
                                 "joined by and, or, not; X is a \"name\", a #tag or a type");
  option.value_name("EXPR");
  command.option("--turns", turns, "The goal's last turn; 0 is the opening hand (default: 7)")
      .value_name("N")
      .between(0, most_turns);
  command
      .option("--redraw-unless", redraw_unless, "Deal again, at no cost, until the opening hand meets this")
      .value_name("EXPR");
  command.option("--hand-size", opening_cards, "The cards in an opening hand, for other games (default: 7)")
      .value_name("N")
      .between(1, limits::deck_cards);
  return option;
}

GoalRules GoalOptions::rules(const SimOptions& sim) const {
  GoalRules rules{.goal = Goal::parse(*goal),
                  .turns = turns.value_or(game_turns),
                  .opening_cards = opening_cards.value_or(hand_size),
                  .mulligan = sim.mulligan_rule(),
                  .smoothing = sim.smoothing_rule()};
  if (redraw_unless) {
    rules.redraw_unless = Goal::parse(*redraw_unless);
    rules.redraw_unless->check_for_opening_hand();
  }
  return rules;
}

void check_selectors(const GoalRules& rules, std::span<const SimDeck> decks) {
  rules.goal.check_selectors(decks);
  if (rules.redraw_unless) rules.redraw_unless->check_selectors(decks);
}

void YardstickOptions::declare(Command& command, std::uint64_t usual_games, std::uint64_t goal_games) {
  goal.declare(command);
  command.option("--mulligan", sim.mulligan, "none, lands or best (default: lands, or none with --goal)")
      .value_name("RULE")
      .one_of({"none", "lands", "best"});
  sim.declare_smoothing(command);
  sim.declare_casting(command);
  sim.declare_run(command, usual_games,
                  goal_games == 0 ? "" : ", or " + with_commas(goal_games) + " with --goal");
  if (goal_games != 0) sim.games = 0;
}

Yardstick YardstickOptions::yardstick(std::span<const SimDeck> decks) const {
  SimOptions chosen = sim;
  if (chosen.mulligan.empty()) chosen.mulligan = goal.goal ? "none" : "lands";
  if (!goal.goal) {
    if (goal.turns || goal.redraw_unless || goal.opening_cards)
      throw UsageError("--turns, --redraw-unless and --hand-size are for a goal; give --goal too");
    return curve_yardstick({chosen.mulligan_rule(), chosen.smoothing_rule(), chosen.casting_rule()},
                           sim.threads);
  }
  if (chosen.casting_rule() != Casting::most_mana)
    throw UsageError("--casting is for the curve value; with --goal the player casts what the goal needs");
  GoalRules rules = goal.rules(chosen);
  check_selectors(rules, decks);
  return goal_yardstick(std::move(rules), sim.threads);
}

}  // namespace ninthpick
