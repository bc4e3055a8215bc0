// Solves a Game, or proves as much about it as a budget allows.
#pragma once

#include <functional>
#include <limits>
#include <optional>

#include "sim/solve/game.hpp"

namespace ninthpick::solve {

/// Everything here is proved.
struct Findings {
  std::optional<std::size_t> winner;
  int won_by = 0;  ///< A ply. A quicker win may exist.
  /// For each side: it cannot force a win in so many plies from the start.
  std::array<int, 2> winless_plies{};
  std::array<bool, 2> cannot_win{};

  [[nodiscard]] bool solved() const { return winner || (cannot_win[0] && cannot_win[1]); }
  /// The side cannot force a win by its own turn of this number.
  [[nodiscard]] int winless_turns(std::size_t side) const {
    return (winless_plies[side] + (side == 0 ? 1 : 0)) / 2;
  }
};

/// One ply's combat. Its squads are particular creatures of the rosters.
struct Combat {
  Squad attack = 0;
  duel::Blocks blocks{};
  Squad dead_attackers = 0;
  Squad dead_blockers = 0;
  std::array<int, 2> life{};  ///< Afterwards.
};

enum class Ending : std::uint8_t { unknown, damage, crowd, library };

/// A game in which a winner keeps to a proved win, and in which nobody gives a draw away.
struct Line {
  std::vector<Combat> plies;
  Ending ending = Ending::unknown;  ///< Unknown if the line stops early.
};

struct Budget {
  static constexpr std::size_t usual_bytes = std::size_t{512} << 20U;

  /// Of search; some tens of millions take a second.
  std::uint64_t steps = std::numeric_limits<std::uint64_t>::max();
  std::size_t bytes = usual_bytes;
  /// Asked every millisecond or so, with what is proved by then. False ends the work. Optional.
  std::function<bool(const Findings&)> go_on;
  /// Once the game is solved, play it out. That takes some more steps, beyond the budget.
  bool with_line = true;
};

struct Solution {
  Findings findings;
  Line line;
  std::uint64_t steps = 0;
};

[[nodiscard]] Solution solve_game(const Game& game, const Budget& budget);

}  // namespace ninthpick::solve
