#include "app/options/goal_options.hpp"

namespace ninthpick {
namespace {

constexpr int most_goal_turns = 250;

}  // namespace

Option GoalOptions::declare(Command& command, const std::string& other_turns) {
  Option option = command.option("--goal EXPR", goal,
                                 "seen(X), hand(X), cast(X), lands and sources(W), compared with numbers and "
                                 "joined by and, or, not; X is a \"name\", a #tag or a type");
  command.option("--turns N", turns, "The goal's last turn; 0 is the opening hand (default: 7)" + other_turns)
      .between(0, most_goal_turns);
  command.option("--redraw-unless EXPR", redraw_unless,
                 "Deal again, at no cost, until the opening hand meets this");
  command.option("--hand-size N", opening_cards, "The cards in an opening hand, for other games (default: 7)")
      .between(1, limits::deck_cards);
  return option;
}

GoalRules GoalOptions::rules(const SimOptions& sim) const {
  GoalRules rules{.goal = Goal::parse(*goal),
                  .turns = turns.value_or(game_turns),
                  .opening_cards = opening_cards.value_or(hand_size),
                  .mulligan = sim.mulligan_rule(MulliganRule::none),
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

}  // namespace ninthpick
