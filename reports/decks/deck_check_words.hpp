// A deck's verdict, its targets and its spells, in words.
#pragma once

#include "analysis/decks/deck_review.hpp"

namespace ninthpick {

/// The JSON names.
[[nodiscard]] std::string_view to_string(DeckAspect aspect);
[[nodiscard]] std::string_view to_string(Mention mention);
/// One of the finding's figures, as the verdict gives it in every language: "12%".
[[nodiscard]] std::string finding_figure(const DeckFinding& finding, double figure);

/// What is weakest, then every other weakness; each with what would help.
[[nodiscard]] std::vector<std::string> verdict_lines(const SimDeck& deck, const DeckVerdict& verdict,
                                                     Language language);

/// "Missed: dead_turn[2] < 0.3 on the play: 0.3412 (0.3383 to 0.3441)."
[[nodiscard]] std::string expectation_line(const SimDeck& deck, const ExpectationResult& result,
                                           Language language);

/// The printed cost of that face.
[[nodiscard]] std::string cost_text(const SimDeck& deck, const CheckedSpell& spell);
/// The name of the half or face meant, in a card that has several to cast; else empty.
[[nodiscard]] std::string checked_face(const SimDeck& deck, const CheckedSpell& spell, Language language);

}  // namespace ninthpick
