// The options that choose what decks are compared by.
#pragma once

#include "app/options/duel_options.hpp"
#include "app/options/goal_options.hpp"
#include "sim/compare/yardstick.hpp"

namespace ninthpick {

/// The default for --games under each model.
struct UsualGames {
  std::uint64_t curve = 0;
  std::uint64_t goal = 0;
  std::uint64_t duel = 0;
};

struct YardstickOptions {
  SimOptions sim;
  GoalOptions goal;
  DuelOptions duel;
  std::optional<std::string> model;
  UsualGames usual;

  void declare(Command& command, const UsualGames& games);
  /// The chance to win under --model duel, else the goal if there is one, else the curve value.
  [[nodiscard]] Yardstick yardstick(Context& context, std::span<const SimDeck> decks) const;
  [[nodiscard]] std::uint64_t usual_games(const Yardstick& yardstick) const;
};

}  // namespace ninthpick
