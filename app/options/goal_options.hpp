// The options that state a goal.
#pragma once

#include "app/options/sim_options.hpp"
#include "sim/goal/goal_rules.hpp"

namespace ninthpick {

struct GoalOptions {
  std::optional<std::string> goal;
  std::optional<std::string> redraw_unless;
  std::optional<int> turns;
  std::optional<int> opening_cards;

  /// Returns --goal. `other_turns` ends the help of --turns.
  Option declare(Command& command, const std::string& other_turns = "");
  /// There must be a goal. Throws UsageError at one that cannot be read.
  [[nodiscard]] GoalRules rules(const SimOptions& sim) const;
};

/// Throws Error at a selector that matches nothing in any of the decks.
void check_selectors(const GoalRules& rules, std::span<const SimDeck> decks);

}  // namespace ninthpick
