// The loss of one draft under the model, −ln of the chance of its picks, and its gradient.
#pragma once

#include "ratings/model/pool_state.hpp"

namespace ninthpick::model {

/// Holds the memory that each draft needs, so keep one for each thread.
class DraftLoss {
 public:
  DraftLoss(const Weights& weights, const Choices& choices)
      : weights_(weights), choices_(choices), pool_(weights) {}

  [[nodiscard]] double loss(std::size_t draft);
  void add_gradient(std::size_t draft, Parameters& gradient);
  /// Writes each card's utility at its Choices::position_of.
  void write_utilities(std::size_t draft, std::span<float> utilities);

 private:
  /// Returns the gradient with respect to the pool's offers.
  Factors add_choice_gradient(const Choice& choice, Parameters& gradient);

  const Weights& weights_;
  const Choices& choices_;
  PoolState pool_;
  struct Step {
    Factors by_offers;
    float counted;
  };
  std::vector<Step> steps_;
};

}  // namespace ninthpick::model
