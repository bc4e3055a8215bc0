// What a rating means among the others: its interval, the ranks that it might truly have, and its grade.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/support/wilson.hpp"

namespace ninthpick {

struct Estimate {
  double value = 0;
  double error = 0;

  [[nodiscard]] double low() const { return value - z_95 * error; }
  [[nodiscard]] double high() const { return value + z_95 * error; }
};

struct Standing {
  std::size_t best_rank = 0;  ///< From 1. The two bound a 95% interval.
  std::size_t worst_rank = 0;
  std::string_view grade;  ///< "A+" to "F".
};

/// Ranks come from draws of each rating's error, taken as independent, with a fixed seed. Grades go by
/// percentiles of a normal fitted to the ratings.
[[nodiscard]] std::vector<Standing> standings_of(std::span<const Estimate> ratings);

}  // namespace ninthpick
