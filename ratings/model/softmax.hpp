// Utilities to probabilities.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>

namespace ninthpick::model {

/// In place. No chance is ever zero, so a log-loss is always finite.
template <class Number>
void to_probabilities(std::span<Number> values) {
  if (values.empty()) return;
  const Number highest = std::ranges::max(values);
  Number sum = 0;
  for (Number& value : values) sum += value = std::exp(std::max<Number>(value - highest, -30));
  for (Number& value : values) value /= sum;
}

}  // namespace ninthpick::model
