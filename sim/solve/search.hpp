// Alpha-beta with a null window: each search answers one Question with yes or no, and stops at the first move
// that settles it. Every function may throw OutOfSteps.
#pragma once

#include <span>

#include "sim/solve/block_outcomes.hpp"
#include "sim/solve/proof_table.hpp"

namespace ninthpick::solve {

class Search {
 public:
  Search(const Rules& rules, Meter& meter, std::size_t bytes);

  [[nodiscard]] Proof answer(const Position& position, const Question& question);

  template <class Move>
  struct Choice {
    Proof proof;
    /// One that gets its player the answer wanted. If none does, the one that puts a loss off longest.
    Move move{};
  };
  struct Block {
    Outcome outcome;
    KeepApart list = KeepApart::nothing;
  };

  /// The game must not be over.
  [[nodiscard]] Choice<Squad> best_attack(const Position& position, const Question& question);
  [[nodiscard]] Choice<Block> best_block(const Position& position, const Question& question, Squad attack);
  [[nodiscard]] BlockOutcomes& outcomes(const Position& position, KeepApart apart);

 private:
  [[nodiscard]] std::optional<Proof> at_a_glance(const Position& position, const Question& question) const;
  [[nodiscard]] Choice<Block> best_of(const Position& position, const Question& question, Squad attack,
                                      std::span<const Outcome> list);
  [[nodiscard]] int promise_of(const Position& position, Squad attack);

  const Rules& rules_;
  Meter& meter_;
  ProofTable table_;
  std::vector<BlockOutcomes> outcomes_;
};

}  // namespace ninthpick::solve
