// How well a wheel model's chances came true.
#pragma once

#include <array>

#include "ratings/counts/clustered_mean.hpp"
#include "ratings/wheel/wheel_model.hpp"

namespace ninthpick {

/// Chances against outcomes, by tenths of the chance. A case is a passed copy whose pack's return is logged.
struct WheelTally {
  static constexpr std::size_t tenths = 10;

  std::array<double, tenths> predicted{};  ///< Sums of the chances.
  std::array<ClusteredMean, tenths> observed;
  ClusteredMean log_loss;

  void add_draft(const WheelModel& wheel, const PickModel& model, const Choices& choices, std::size_t draft);
};

}  // namespace ninthpick
