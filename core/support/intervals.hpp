// Figures with 95% intervals, which cover sampling error only.
#pragma once

#include <cstdint>

namespace ninthpick {

/// A share of 1.
struct Proportion {
  double p = 0;
  double low = 0;
  double high = 0;

  [[nodiscard]] static Proportion exactly(double p) { return {p, p, p}; }
  /// For independent trials. With none, anything from 0 to 1.
  [[nodiscard]] static Proportion wilson(std::uint64_t successes, std::uint64_t trials);
};

struct Mean {
  double value = 0;
  double low = 0;
  double high = 0;
};

/// Sums for a mean. They are whole numbers, so the order in which they are added changes nothing.
struct Tally {
  std::int64_t count = 0;
  std::int64_t sum = 0;
  std::int64_t squares = 0;

  void add(std::int64_t value) {
    ++count;
    sum += value;
    squares += value * value;
  }
  Tally& operator+=(const Tally& other);
  /// With the normal interval.
  [[nodiscard]] Mean mean() const;
};

}  // namespace ninthpick
