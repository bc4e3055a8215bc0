// One number for each card, fitted by Newton's method while the rest of each utility is held fixed, and
// shrunk toward its group's mean by as much as the data call for (empirical Bayes). With the pool's terms
// held fixed this gives the ratings; with a whole model held fixed, how some drafts differ from it.
#pragma once

#include "ratings/model/pick_model.hpp"

namespace ninthpick {

/// Cards of one group are drawn from one normal.
struct GroupPrior {
  double mean = 0;
  double variance = 1;
};

struct StrengthProblem {
  const Choices& choices;
  const DraftSubset& drafts;
  /// The fixed part of each utility, at Choices::position_of; empty for none. A choice whose first offset
  /// is NaN is left out.
  std::span<const float> offsets;
  std::vector<std::uint8_t> groups;  ///< For each card; empty puts them all in one.
  std::vector<double> start;         ///< For each card; empty for zeros.
  double usual_spread = 1;  ///< The standard deviation within a group, as far as the data do not say.
  bool with_errors = true;
  unsigned threads = 0;
};

struct Strengths {
  std::vector<CardRating> cards;  ///< Centred on zero.
  std::vector<GroupPrior> groups;
};

[[nodiscard]] Strengths fit_strengths(const StrengthProblem& problem);

}  // namespace ninthpick
