// The player called "search": Monte Carlo tree search over guesses of the hidden cards (View::guess).
//
// Luck decides far more of a playout than one move does, so the moves at the root are all tried on the same
// guesses and compared guess by guess, and those that fall behind are dropped. Under each grows a tree that
// all guesses share (sim/duel/players/search_tree.hpp).
#pragma once

#include "sim/duel/player.hpp"

namespace ninthpick::duel {

struct SearchBudget {
  /// The most for one choice. It is never a time, so a seed gives the same game on any machine.
  int playouts = 400;
};

[[nodiscard]] std::unique_ptr<Player> search_player(const SearchBudget& budget);

}  // namespace ninthpick::duel
