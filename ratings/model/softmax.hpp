// Utilities to probabilities.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>

namespace ninthpick::model {

/// In place. No chance is ever zero, so a log-loss is always finite.
template <class Number>
std::span<Number> to_probabilities(std::span<Number> values) {
  if (values.empty()) return values;
  const Number highest = std::ranges::max(values);
  Number sum = 0;
  for (Number& value : values) sum += value = std::exp(std::max<Number>(value - highest, -30));
  for (Number& value : values) value /= sum;
  return values;
}

}  // namespace ninthpick::model
