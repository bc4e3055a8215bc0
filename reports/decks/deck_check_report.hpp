// What `deck check` prints, and the document that the pages about a deck read.
#pragma once

#include "analysis/decks/deck_review.hpp"
#include "reports/format/fields.hpp"

namespace ninthpick {

[[nodiscard]] Json deck_check_json(const SimDeck& deck, const DeckReview& review, Language language);
/// The part of that document which names no card: seed, games, curve, and each seat's figures, with its turns
/// if asked.
[[nodiscard]] Json check_figures_json(const DeckCheck& check, bool turns);

[[nodiscard]] std::string deck_check_report(const SimDeck& deck, const DeckReview& review,
                                            const OutputStyle& style);

}  // namespace ninthpick
