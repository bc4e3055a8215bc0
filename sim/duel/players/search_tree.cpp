#include "sim/duel/players/search_tree.hpp"

#include <cmath>

namespace ninthpick::duel {
namespace {

/// A node is a leaf until it has had so many playouts, and then opens one more move for each so many.
constexpr int visits_a_move = 16;
constexpr double exploration = 0.3;
/// A move starts with so many playouts' worth of its parent's mean.
constexpr double prior_visits = 8;
/// What the rules' move is taken to be better by.
constexpr double rules_edge = 0.1;

/// A playout stops so many turns after the choice. Playing on to the end was slower, and won no more.
constexpr int turns_ahead = 2;

bool goes_on(const Duel& duel, int from_turn) {
  return duel.phase() != Phase::over && duel.turn() <= from_turn + turns_ahead;
}

int moment_of(const Duel& duel) {
  return (2 * duel.turn() + static_cast<int>(duel.active())) * static_cast<int>(Phase::over) +
         static_cast<int>(duel.phase());
}

}  // namespace

Rewards SearchTree::play_out(Duel& duel, int from_turn) {
  return visit(0, duel, from_turn);
}

Rewards SearchTree::visit(std::size_t node, Duel& duel, int from_turn) {
  Rewards rewards{};
  if (!goes_on(duel, from_turn) || nodes_[node].visits < visits_a_move) {
    Random unused(0);
    while (goes_on(duel, from_turn)) play_move(duel, *rules_, unused);
    rewards = rewards_of(duel, duel.turn() - from_turn);
  } else {
    const std::size_t child = choose_child(node, duel);
    make_move(duel, nodes_[child].move);
    rewards = visit(child, duel, from_turn);
  }
  ++nodes_[node].visits;
  for (std::size_t side = 0; side < rewards.size(); ++side) nodes_[node].rewards[side] += rewards[side];
  return rewards;
}

std::size_t SearchTree::choose_child(std::size_t node, const Duel& duel) {
  const SearchMoves moves = search_moves(View(duel), *rules_);
  const std::size_t side = duel.chooser();
  const double usual = nodes_[node].rewards[side] / nodes_[node].visits;
  const auto open = std::min(moves.size(), static_cast<std::size_t>(1 + nodes_[node].visits / visits_a_move));
  std::size_t best = 0;
  double best_score = 0;
  for (std::size_t place = 0; place < open; ++place) {
    const std::size_t found = child_for(node, moves[place], moment_of(duel));
    Node& child = nodes_[found];
    const double score = (child.rewards[side] + prior_visits * usual) / (child.visits + prior_visits) +
                         (place == 0 ? rules_edge : 0) +
                         exploration * std::sqrt(++child.offers) / (child.visits + prior_visits);
    if (place == 0 || score > best_score) std::tie(best, best_score) = std::pair(found, score);
  }
  return best;
}

std::size_t SearchTree::child_for(std::size_t node, const SearchMove& move, int moment) {
  for (const std::size_t child : nodes_[node].children) {
    if (nodes_[child].moment == moment && nodes_[child].move == move) return child;
  }
  nodes_[node].children.push_back(nodes_.size());
  nodes_.push_back({.move = move, .moment = moment});
  return nodes_.size() - 1;
}

}  // namespace ninthpick::duel
