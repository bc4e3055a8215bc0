// How often each card came back, by the pick at which it was passed.
#pragma once

#include "core/support/intervals.hpp"
#include "ratings/wheel/wheel_model.hpp"

namespace ninthpick {

struct WheelAtPick {
  int pick = 0;
  std::size_t passed = 0;    ///< Copies passed at that pick, in packs whose return is in the log. Never 0.
  std::size_t returned = 0;  ///< Those of them that came back.
  double modelled = 0;       ///< The wheel model's mean chance for those copies, or for a sample of many.

  [[nodiscard]] Proportion share() const { return Proportion::wilson(returned, passed); }
};

/// By CardSlot, each in order of pick, from the drafts of that lap. `model` has every card of `choices`.
[[nodiscard]] std::vector<std::vector<WheelAtPick>> wheels_by_pick(const WheelModel& wheel,
                                                                   const PickModel& model,
                                                                   const Choices& choices, int lap);

}  // namespace ninthpick
