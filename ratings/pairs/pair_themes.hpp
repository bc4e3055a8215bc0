// What the other pairs suggest about each pair. Synergy comes in themes: if a card goes with six rooms, it
// likely goes with the seventh. One pair's own picks are few, so this decides where it is worth looking.
#pragma once

#include "ratings/pairs/pair_effects.hpp"

namespace ninthpick {

/// For each pair, the z-score of its `held` effect that a low-rank fit predicts. The fit never sees the pair
/// itself, so a test of the pair may be weighted by it. All are zero if no theme stands out from noise.
[[nodiscard]] std::vector<float> suggested_by_themes(std::span<const PairEffects> pairs,
                                                     unsigned threads = 0);

}  // namespace ninthpick
