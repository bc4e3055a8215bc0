// The game that the solver plays. Every card is known and spells are cast by a fixed rule after combat, so
// creatures arrive on a schedule, and all that is left to choose is attacks and blocks.
//
// A ply is one player's turn, counted from 0. Side 0 is on the play and has the even plies.
#pragma once

#include <vector>

#include "sim/duel/combat.hpp"

namespace ninthpick::solve {

using duel::Squad;

/// When the game is called drawn.
struct DrawRules {
  int crowd = 8;     ///< Both sides have more creatures than this.
  int library = 10;  ///< A library has fewer cards than this.
};

struct Game {
  /// Every creature that a side will ever cast, with equal bodies together.
  std::array<duel::Army, 2> rosters;
  /// For each ply, those cast after its combat. After the last the game is drawn, unless it is `cut_short`.
  std::vector<Squad> arrivals;
  /// The game goes on, but with more creatures than a roster has room for.
  bool cut_short = false;
  std::array<int, 2> life{};
  int crowd = DrawRules{}.crowd;

  [[nodiscard]] int plies() const { return static_cast<int>(arrivals.size()); }
  /// Nobody, past the last ply.
  [[nodiscard]] Squad arriving(int ply) const {
    return ply < plies() ? arrivals[static_cast<std::size_t>(ply)] : 0;
  }
};

[[nodiscard]] constexpr std::size_t side_at(int ply) {
  return static_cast<std::size_t>(ply) % 2;
}

/// As players count: each has a turn 1.
[[nodiscard]] constexpr int turn_at(int ply) {
  return ply / 2 + 1;
}

}  // namespace ninthpick::solve
