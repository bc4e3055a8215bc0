// Keep or mulligan, in words and tables or as JSON.
#pragma once

#include "analysis/decks/hand_advice.hpp"
#include "reports/format/fields.hpp"

namespace ninthpick {

/// The deck lab's page reads it too.
[[nodiscard]] Json hand_advice_json(const SimDeck& deck, const HandAdvice& advice, Language language);

[[nodiscard]] std::string render_hand_advice(const SimDeck& deck, const HandAdvice& advice,
                                             const OutputStyle& style);
[[nodiscard]] std::string render_mulligan_chart(const SimDeck& deck, const MulliganChart& chart,
                                                const OutputStyle& style);

}  // namespace ninthpick
