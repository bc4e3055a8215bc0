// What `deck check` prints, and its page.
#pragma once

#include "analysis/deck_review.hpp"
#include "reports/output_format.hpp"

namespace ninthpick {

[[nodiscard]] std::string deck_check_report(const SimDeck& deck, const DeckReview& review,
                                            const OutputStyle& style);

/// One self-contained page with charts, which opens in that language.
[[nodiscard]] std::string deck_check_page(const SimDeck& deck, const DeckReview& review, Language language);

/// The printed cost of that face.
[[nodiscard]] std::string cost_text(const SimDeck& deck, const CheckedSpell& spell);
/// The name of the half or face meant, in a card that has several to cast; else empty.
[[nodiscard]] std::string face_name(const SimDeck& deck, const CheckedSpell& spell, Language language);

}  // namespace ninthpick
