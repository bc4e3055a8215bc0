// What `deck solve` prints: what was proved of each deal, told for deck A, and for a single deal its line.
#pragma once

#include "reports/format/output_format.hpp"
#include "sim/solve/deal.hpp"
#include "sim/solve/solver.hpp"

namespace ninthpick {

struct SolveSetting {
  solve::Seats decks{};
  std::array<std::vector<duel::CardModel>, 2> models;  ///< The solver_models() of each.
  std::size_t side_of_a = 0;
  duel::DealRules deal;
  double seconds = 0;  ///< For each deal.
  OutputStyle style;
};

struct TriedDeal {
  std::uint64_t seed = 0;
  solve::Solution solution;
  double seconds = 0;
  bool cut_short = false;           ///< As its Game was.
  std::vector<duel::Event> events;  ///< Of its line, if that is to be told.
};

/// "A cannot lose; no forced win for A by turn 9"
[[nodiscard]] std::string proved_in_words(const solve::Findings& findings, std::size_t side_of_a);

[[nodiscard]] std::string solve_report(const SolveSetting& setting, const solve::Deal& deal,
                                       const TriedDeal& tried);
[[nodiscard]] std::string solve_summary(const SolveSetting& setting, std::span<const TriedDeal> deals);

}  // namespace ninthpick
