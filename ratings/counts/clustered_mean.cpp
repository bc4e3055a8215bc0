#include "ratings/counts/clustered_mean.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/support/wilson.hpp"

namespace ninthpick {
namespace {

/// The 97.5th percentile of Student's t. Past the table, Fisher's expansion is within 0.005.
double t95(std::size_t freedom) {
  constexpr std::array first{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306};
  if (freedom <= first.size()) return first[freedom - 1];
  constexpr double z = z_95;
  const auto n = static_cast<double>(freedom);
  return z + (z * z * z + z) / (4 * n) + (5 * std::pow(z, 5) + 16 * z * z * z + 3 * z) / (96 * n * n);
}

}  // namespace

void ClusteredMean::add_draft(double sum, std::size_t count) {
  if (count == 0) return;
  const auto size = static_cast<double>(count);
  ++drafts_;
  count_ += count;
  sum_ += sum;
  sum_squares_ += sum * sum;
  count_squares_ += size * size;
  products_ += sum * size;
}

void ClusteredMean::merge(const ClusteredMean& other) {
  drafts_ += other.drafts_;
  count_ += other.count_;
  sum_ += other.sum_;
  sum_squares_ += other.sum_squares_;
  count_squares_ += other.count_squares_;
  products_ += other.products_;
}

MeanInterval ClusteredMean::interval(double most) const {
  const auto count = static_cast<double>(count_);
  const double mean = sum_ / count;
  if (drafts_ < 2) return {.value = mean};
  const auto drafts = static_cast<double>(drafts_);
  const double scatter = std::max(0.0, sum_squares_ - 2 * mean * products_ + mean * mean * count_squares_);
  const double margin = t95(drafts_ - 1) * std::sqrt(scatter * drafts / (drafts - 1)) / count;
  return {mean, std::max(0.0, mean - margin), std::min(most, mean + margin)};
}

}  // namespace ninthpick
