// The solver asks one kind of question: can this side, the hero, force a win by that ply? Its answers say for
// which other positions they hold too.
//
// More life, more untapped creatures and fewer enemies never hurt. Nor do more creatures hurt the hero's foe,
// who can leave them at home and is content with a draw. But they may hurt the hero, by making a crowd.
#pragma once

#include "sim/solve/position.hpp"

namespace ninthpick::solve {

inline constexpr int any_life = 1 << 24;
inline constexpr int for_ever = 1 << 24;

struct Question {
  std::size_t hero = 0;
  int last_ply = 0;
};

struct Proof {
  bool wins = false;
  /// It holds however many more creatures a winning hero has, or fewer a failing one. That is so for a win in
  /// which the foe never has a crowd, and for a failure in which no crowd ends the game.
  bool any_heroes = true;
  /// The hero wins by this ply, or cannot by it.
  int ply = 0;
  /// It holds if the side that it favours has at least so much life, and the other at most so much.
  int least_life = 1;
  int most_life = any_life;

  [[nodiscard]] std::size_t favours(const Question& question) const {
    return wins ? question.hero : 1 - question.hero;
  }
  /// Narrows it to where the other, which has the same answer, holds too.
  void meet(const Proof& other) {
    any_heroes = any_heroes && other.any_heroes;
    ply = wins ? std::max(ply, other.ply) : std::min(ply, other.ply);
    least_life = std::max(least_life, other.least_life);
    most_life = std::min(most_life, other.most_life);
  }
};

/// That the position's attacker kills a defender who has at most `damage` life.
[[nodiscard]] inline Proof killing(const Position& position, const Question& question, int damage) {
  const bool wins = position.attacker() == question.hero;
  return {.wins = wins, .ply = wins ? position.ply : for_ever, .most_life = damage};
}

}  // namespace ninthpick::solve
