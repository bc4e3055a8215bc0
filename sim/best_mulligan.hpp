// The London mulligan played best for the curve value, by backward induction over hand size.
#pragma once

#include "sim/mulligan.hpp"

namespace ninthpick {

/// The same deck and smoothing always give the same policy.
[[nodiscard]] std::unique_ptr<MulliganPolicy> best_mulligan(const SimDeck& deck, Smoothing smoothing,
                                                            unsigned threads = 0);

}  // namespace ninthpick
