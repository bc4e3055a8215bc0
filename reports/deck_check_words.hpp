// A deck's verdict and its targets, in plain English.
#pragma once

#include "analysis/deck_review.hpp"

namespace ninthpick {

/// The JSON name.
[[nodiscard]] std::string_view to_string(DeckAspect aspect);

/// What is weakest, then every other weakness; each with what would help.
[[nodiscard]] std::vector<std::string> verdict_lines(const SimDeck& deck, const DeckVerdict& verdict,
                                                     Language language);

/// "Missed: dead_turn[2] < 0.3 on the play: 0.3412 (0.3383 to 0.3441)."
[[nodiscard]] std::string expectation_line(const SimDeck& deck, const ExpectationResult& result,
                                           Language language);

}  // namespace ninthpick
