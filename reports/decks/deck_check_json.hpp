// A deck's check as JSON, which its page reads too. This header is heavy: include it in source files only.
#pragma once

#include "analysis/decks/deck_review.hpp"
#include "reports/format/json_text.hpp"

namespace ninthpick {

[[nodiscard]] Json deck_check_json(const SimDeck& deck, const DeckReview& review, Language language);

/// What the scripts under web/deck/ read: the check in English, the cards, and the deck as clients import it.
[[nodiscard]] Json deck_page_json(const SimDeck& deck, const DeckReview& review,
                                  std::span<const DeckCard> sideboard = {});

/// One seat's figures, without its spells.
[[nodiscard]] Json checked_seat_json(const CheckedSeat& seat);

}  // namespace ninthpick
