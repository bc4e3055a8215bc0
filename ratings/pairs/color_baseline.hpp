// What drafters would take if only strength and colours mattered. The pick model cannot serve for this, since
// it has learnt the very synergies that are being looked for.
#pragma once

#include "ratings/choices/pick_chances.hpp"
#include "ratings/pairs/color_pool.hpp"

namespace ninthpick {

/// Fits a conditional logit with a strength for each card and shared weights on a ColorPool's figures.
[[nodiscard]] PickChances color_baseline(const Choices& choices, std::span<const ColoredCard> cards,
                                         unsigned threads = 0);

}  // namespace ninthpick
