// Exact odds of opening hands, under the mulligan rules that look only at the number of lands.
#pragma once

#include <vector>

#include "sim/mulligan/mulligan.hpp"

namespace ninthpick {

struct LandCount {
  int lands = 0;
  int cards = 0;  ///< Lands included.

  [[nodiscard]] static LandCount of(const SimDeck& deck) {
    return {deck.lands(), static_cast<int>(deck.library.size())};
  }
};

/// The chance of exactly `lands` among `drawn` cards.
[[nodiscard]] double chance_of_lands(LandCount library, int drawn, int lands);

/// For 0 to 7 lands among the seven cards dealt.
[[nodiscard]] std::array<double, hand_size + 1> seven_card_odds(LandCount deck, Smoothing smoothing);

struct KeptOpening {
  int mulligans = 0;
  int lands = 0;  ///< Among the seven, before any go to the bottom.
  int lands_bottomed = 0;
  double chance = 0;
};

/// Every way in which a game can start. The rule is `none` or `lands`.
[[nodiscard]] std::vector<KeptOpening> kept_openings(LandCount deck, MulliganRule rule, Smoothing smoothing);

}  // namespace ninthpick
