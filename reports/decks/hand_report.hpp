// Keep or mulligan, in words and tables or as JSON.
#pragma once

#include "analysis/decks/hand_advice.hpp"
#include "reports/format/output_format.hpp"

namespace ninthpick {

[[nodiscard]] std::string render_hand_advice(const SimDeck& deck, const HandAdvice& advice,
                                             const OutputStyle& style);
[[nodiscard]] std::string render_mulligan_chart(const SimDeck& deck, const MulliganChart& chart,
                                                const OutputStyle& style);

}  // namespace ninthpick
