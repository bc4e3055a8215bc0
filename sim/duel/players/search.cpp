#include "sim/duel/players/search.hpp"

#include <cmath>
#include <numeric>

#include "sim/duel/players/search_tree.hpp"
#include "sim/duel/players/styles.hpp"

namespace ninthpick::duel {
namespace {

// These were chosen by games against rules on the vanilla deck, with another seed than the benchmark's.
/// Moves are compared, and dropped, after each so many guesses.
constexpr std::size_t guesses_a_round = 8;
/// A move is dropped once it is so many standard errors behind the best.
constexpr double errors_behind = 1.5;
/// What the rules' move is taken to be better by, as a total over all guesses, so that evidence outweighs it.
constexpr double head_start = 0.03;
/// Added to the sum of squared differences, since a few guesses that agree do not show that all would.
constexpr double unseen_spread = 0.005;

/// A move at the root.
struct Contender {
  SearchMove move;
  SearchTree tree;
  std::vector<double> rewards;  ///< For each guess.
  double total = 0;
};

bool is_beaten(const Contender& contender, const Contender& leader) {
  const auto guesses = static_cast<double>(leader.rewards.size());
  double sum = 0;
  double squares = unseen_spread;
  for (std::size_t guess = 0; guess < leader.rewards.size(); ++guess) {
    const double gap = leader.rewards[guess] - contender.rewards[guess];
    sum += gap;
    squares += gap * gap;
  }
  return leader.total - contender.total >
         errors_behind * std::sqrt(std::max(0.0, squares - sum * sum / guesses));
}

/// The best comes first. At most `room` stay.
void thin_out(std::vector<Contender>& field, std::size_t room) {
  std::ranges::stable_sort(field, std::greater{}, &Contender::total);
  while (field.size() > room) field.pop_back();
  field.erase(std::remove_if(field.begin() + 1, field.end(),
                             [&](const Contender& other) { return is_beaten(other, field.front()); }),
              field.end());
}

class SearchPlayer final : public Player {
 public:
  explicit SearchPlayer(const SearchBudget& budget)
      : playouts_(static_cast<std::size_t>(std::max(0, budget.playouts))) {}

  std::optional<Cast> cast(const View& view, Random& random) const override {
    return std::get<std::optional<Cast>>(choose(view, random));
  }
  Squad attack(const View& view, Random& random) const override {
    return std::get<Squad>(choose(view, random));
  }
  Blocks block(const View& view, Random& random) const override {
    return std::get<Blocks>(choose(view, random));
  }

 private:
  SearchMove choose(const View& view, Random& random) const {
    const SearchMoves moves = search_moves(view, *rules_);
    const std::size_t entered = std::min(moves.size(), playouts_ / guesses_a_round);
    if (entered <= 1) return moves[0];
    std::vector<Contender> field;
    field.reserve(entered);
    for (std::size_t place = 0; place < entered; ++place)
      field.push_back(
          {.move = moves[place], .tree = SearchTree(*rules_), .total = place == 0 ? head_start : 0});
    for (std::size_t left = playouts_; field.size() > 1;) {
      for (std::size_t guess = 0; guess < guesses_a_round; ++guess) try_each(field, view.guess(random));
      left -= guesses_a_round * field.size();
      // The field narrows as the budget runs out, to two for the last part of it.
      thin_out(field, std::clamp(left / guesses_a_round, std::size_t{1},
                                 2 + entered * left * left / playouts_ / playouts_));
    }
    return field.front().move;
  }

  static void try_each(std::vector<Contender>& field, const Duel& guess) {
    for (Contender& contender : field) {
      Duel duel = guess;
      make_move(duel, contender.move);
      contender.rewards.push_back(contender.tree.play_out(duel, guess.turn())[guess.chooser()]);
      contender.total += contender.rewards.back();
    }
  }

  std::size_t playouts_;
  std::unique_ptr<Player> rules_ = rules_player();
};

}  // namespace

std::unique_ptr<Player> search_player(const SearchBudget& budget) {
  return std::make_unique<SearchPlayer>(budget);
}

}  // namespace ninthpick::duel
