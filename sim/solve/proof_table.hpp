// The transposition table. It answers for a position from the proof of any other that is no better for the
// side favoured. Positions are kept whole and nothing is hashed, so no collision can mislead it.
//
// Proofs are kept in pages, with a column of bits for each thing that a proof may need, such as a third 3/3
// or 7 life. Joining the columns of what a position lacks rules out a page's proofs all at once.
#pragma once

#include <memory>
#include <optional>

#include "sim/solve/meter.hpp"
#include "sim/solve/proof.hpp"

namespace ninthpick::solve {

class ProofTable {
 public:
  /// Beyond `bytes`, and a page for each shelf, new proofs replace the oldest.
  ProofTable(const Rules& rules, Meter& meter, std::size_t bytes);
  ProofTable(const ProofTable&) = delete;
  ProofTable& operator=(const ProofTable&) = delete;
  ~ProofTable();

  /// A proof with that answer.
  [[nodiscard]] std::optional<Proof> find(const Position& position, const Question& question,
                                          bool wins) const;
  void add(const Position& position, const Question& question, const Proof& proof);

 private:
  struct Page;
  /// The proofs of one ply, hero and answer, the newest last.
  using Shelf = std::vector<std::unique_ptr<Page>>;

  const Rules& rules_;
  Meter& meter_;
  std::size_t pages_left_;
  std::vector<Shelf> shelves_;
};

}  // namespace ninthpick::solve
