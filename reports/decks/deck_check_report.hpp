// What `deck check` prints.
#pragma once

#include "analysis/decks/deck_review.hpp"
#include "reports/format/output_format.hpp"

namespace ninthpick {

[[nodiscard]] std::string deck_check_report(const SimDeck& deck, const DeckReview& review,
                                            const OutputStyle& style);

}  // namespace ninthpick
