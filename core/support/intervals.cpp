#include "core/support/intervals.hpp"

#include <algorithm>
#include <cmath>

#include "core/support/wilson.hpp"

namespace ninthpick {

Proportion wilson_interval(double p, double trials) {
  constexpr double z = z_95;
  const double n = trials;
  const double centre = (p + z * z / (2 * n)) / (1 + z * z / n);
  const double margin = z * std::sqrt(p * (1 - p) / n + z * z / (4 * n * n)) / (1 + z * z / n);
  return {p, p == 0 ? 0 : centre - margin, p == 1 ? 1 : centre + margin};
}

Proportion Proportion::wilson(std::uint64_t successes, std::uint64_t trials) {
  if (trials == 0) return {0, 0, 1};
  const auto n = static_cast<double>(trials);
  return wilson_interval(static_cast<double>(successes) / n, n);
}

Tally& Tally::operator+=(const Tally& other) {
  count += other.count;
  sum += other.sum;
  squares += other.squares;
  return *this;
}

Mean Tally::mean() const {
  if (count == 0) return {};
  const auto n = static_cast<double>(count);
  const double value = static_cast<double>(sum) / n;
  const double variance =
      std::max(0.0, static_cast<double>(squares) / n - value * value) / std::max(1.0, n - 1);
  const double margin = z_95 * std::sqrt(variance);
  return {value, value - margin, value + margin};
}

}  // namespace ninthpick
