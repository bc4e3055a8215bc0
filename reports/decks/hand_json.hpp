// Keep or mulligan as JSON, which the deck lab's page reads too. This header is heavy: include it in source
// files only.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/decks/hand_advice.hpp"
#include "reports/format/json_text.hpp"

namespace ninthpick {

[[nodiscard]] Json hand_advice_json(const SimDeck& deck, const HandAdvice& advice, Language language);
[[nodiscard]] Json mulligan_chart_json(const SimDeck& deck, const MulliganChart& chart, Language language);

/// "keep" or "mulligan"
[[nodiscard]] std::string_view verdict_word(const HandVerdict& verdict);
[[nodiscard]] std::vector<std::string> card_names(const SimDeck& deck, std::span<const CardKind> cards,
                                                  Language language);

}  // namespace ninthpick
