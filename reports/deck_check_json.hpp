// A deck's check as JSON, which its page reads too. This header is heavy: include it in source files only.
#pragma once

#include "analysis/deck_review.hpp"
#include "reports/json_text.hpp"

namespace ninthpick {

[[nodiscard]] Json deck_check_json(const SimDeck& deck, const DeckReview& review, Language language);

}  // namespace ninthpick
