#include "ratings/counts/score.hpp"

#include <cmath>

namespace ninthpick {
namespace {

constexpr double copies_for_a_sound_sample = 3;

/// Odds are sums of fractions. Rounding off their last bits lets figures that should be equal be so.
double without_noise(double value) {
  constexpr double scale = 1e8;
  return std::round(value * scale) / scale;
}

}  // namespace

std::optional<double> pass_score(double times_passed, double expected_copies) {
  if (expected_copies <= 0) return std::nullopt;
  return without_noise(times_passed / expected_copies);
}

bool is_thin_sample(double copies_opened) {
  return without_noise(copies_opened) < copies_for_a_sound_sample;
}

}  // namespace ninthpick
