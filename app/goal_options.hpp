// The options that state a goal, and those that choose what decks are compared by.
#pragma once

#include "app/sim_options.hpp"
#include "sim/compare/yardstick.hpp"

namespace ninthpick {

struct GoalOptions {
  std::optional<std::string> goal;
  std::optional<std::string> redraw_unless;
  std::optional<int> turns;
  std::optional<int> opening_cards;

  /// Returns --goal.
  Option declare(Command& command);
  /// There must be a goal. Throws UsageError at one that cannot be read.
  [[nodiscard]] GoalRules rules(const SimOptions& sim) const;
};

/// Throws Error at a selector that matches nothing in any of the decks.
void check_selectors(const GoalRules& rules, std::span<const SimDeck> decks);

struct YardstickOptions {
  SimOptions sim;
  GoalOptions goal;

  /// With `goal_games`, the help gives both defaults and `sim.games` stays 0 unless --games is given.
  void declare(Command& command, std::uint64_t usual_games, std::uint64_t goal_games = 0);
  /// The goal if there is one, else the curve value.
  [[nodiscard]] Yardstick yardstick(std::span<const SimDeck> decks) const;
};

}  // namespace ninthpick
