// The interval of a share of games that come in rounds, such as pairs, whose games share their luck.
#pragma once

#include <algorithm>

#include "core/support/wilson.hpp"

namespace ninthpick::duel {

/// Wilson's interval, for as many independent games as would vary like the rounds. `spread` is the sum of the
/// squared distances of the rounds' shares from `p`. Rounds that all agree do not prove that every round
/// would, so doubt is added for as many unseen ones as Wilson's interval allows for.
[[nodiscard]] inline Proportion share_over_rounds(double p, double rounds, double spread) {
  const double one_game = p * (1 - p);
  // At 0 or 1 nothing shows how alike a round's games are, so they count as one.
  if (one_game <= 0) return wilson_interval(p, rounds);
  const double doubt = std::max(0.0, spread) + z_95 * z_95 * one_game;
  return wilson_interval(p, std::max(rounds, one_game * rounds * rounds / doubt));
}

}  // namespace ninthpick::duel
