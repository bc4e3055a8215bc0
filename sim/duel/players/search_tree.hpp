// An information-set search tree: a node stands for the moves that led to it, whatever cards were hidden, so
// every guess adds to the same counts. A playout follows the tree as far as it has grown, and then the rules.
#pragma once

#include <vector>

#include "sim/duel/players/search_moves.hpp"
#include "sim/duel/players/search_rewards.hpp"

namespace ninthpick::duel {

class SearchTree {
 public:
  /// `rules` must outlive it.
  explicit SearchTree(const Player& rules) : rules_(&rules), nodes_(1) {}

  /// Plays a few turns on from the tree's root, and learns from it. `from_turn` is the turn of the choice
  /// searched.
  Rewards play_out(Duel& duel, int from_turn);

 private:
  struct Node {
    SearchMove move;
    /// The turn, player and phase of the move, since guesses differ in the phases they skip.
    int moment = 0;
    int visits = 0;
    int offers = 0;  ///< How often the move could have been made.
    Rewards rewards{};
    std::vector<std::size_t> children;
  };

  Rewards visit(std::size_t node, Duel& duel, int from_turn);
  std::size_t choose_child(std::size_t node, const Duel& duel);
  std::size_t child_for(std::size_t node, const SearchMove& move, int moment);

  const Player* rules_;
  std::vector<Node> nodes_;
};

}  // namespace ninthpick::duel
