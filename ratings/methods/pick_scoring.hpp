// How well a method foretold picks. Credit goes to a card's name, so either copy of the card taken is right.
#pragma once

#include <map>

#include "ratings/counts/clustered_mean.hpp"
#include "ratings/methods/pick_methods.hpp"

namespace ninthpick {

struct PickCredit {
  double top1 = 0;
  double top3 = 0;  ///< For being among the first three names.
  double log_loss = 0;
};

/// `values` has one for each of the choice's cards. Ties share the credit: it is what shuffling the tied
/// cards would earn on average.
[[nodiscard]] PickCredit credit_for(const Choice& choice, std::span<const double> values, bool with_loss);

struct CreditMeans {
  ClusteredMean top1;
  ClusteredMean top3;
  ClusteredMean log_loss;
};

struct MethodTally {
  CreditMeans overall;
  std::map<int, CreditMeans> by_pick;  ///< By the pick's number within its round.

  /// Forced last picks count; picks from unknown packs do not.
  void add_draft(const Choices& choices, std::size_t draft, std::span<const double> values, bool with_loss);
  void merge(const MethodTally& other);
};

/// The result is the same on any number of threads.
[[nodiscard]] MethodTally score_method(Method method, const Lessons& lessons, const DraftSubset& held_out,
                                       unsigned threads = 0);

}  // namespace ninthpick
