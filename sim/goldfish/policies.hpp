// A mulligan rule by its name.
#pragma once

#include "sim/mulligan/best_mulligan.hpp"

namespace ninthpick {

[[nodiscard]] inline std::unique_ptr<MulliganPolicy> make_policy(const SimDeck& deck, MulliganRule rule,
                                                                 Smoothing smoothing, unsigned threads = 0) {
  if (rule == MulliganRule::best) return best_mulligan(deck, smoothing, threads);
  return rule == MulliganRule::lands ? mulligan_by_lands(deck) : never_mulligan();
}

}  // namespace ninthpick
