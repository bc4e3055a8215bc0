// Wilson's interval for trials that are not independent.
#pragma once

#include "core/support/intervals.hpp"

namespace ninthpick {

/// The normal quantile of every 95% interval.
inline constexpr double z_95 = 1.959963984540054;

/// For a share that varies as it would over so many independent trials, which need not be a whole number.
[[nodiscard]] Proportion wilson_interval(double p, double trials);

}  // namespace ninthpick
