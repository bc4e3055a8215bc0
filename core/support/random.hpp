// Random numbers that are the same with every standard library: std::shuffle and the standard
// distributions are not. The generator is SplitMix64 (Steele, Lea and Flood, 2014), which costs nothing
// to seed, so each game or draft can have a stream of its own.
#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <utility>

namespace ninthpick {

class Random {
 public:
  /// The stream of item `index` of a run. It does not depend on which thread draws from it.
  explicit constexpr Random(std::uint64_t seed, std::uint64_t index = 0)
      : state_(mix(mix(seed + step) + index)) {}

  constexpr std::uint64_t next() { return mix(state_ += step); }

  /// Uniform on 0 to bound - 1, without bias (Lemire, 2019).
  constexpr std::uint32_t below(std::uint32_t bound) {
    std::uint64_t product = (next() >> 32U) * bound;
    if (static_cast<std::uint32_t>(product) < bound) {
      const std::uint32_t threshold = (0U - bound) % bound;
      while (static_cast<std::uint32_t>(product) < threshold) product = (next() >> 32U) * bound;
    }
    return static_cast<std::uint32_t>(product >> 32U);
  }

  /// Uniform between 0 and 1, and never either.
  constexpr double uniform() { return (static_cast<double>(next() >> 12U) + 0.5) * 0x1p-52; }

  double normal() {
    const double radius = std::sqrt(-2 * std::log(uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
  }

  template <class Range>
  constexpr void shuffle(Range& items) {
    for (auto left = static_cast<std::uint32_t>(items.size()); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  static constexpr std::uint64_t step = 0x9E3779B97F4A7C15;

  static constexpr std::uint64_t mix(std::uint64_t z) {
    z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27U)) * 0x94D049BB133111EB;
    return z ^ (z >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace ninthpick
