// What `deck build` prints. Its plain form is a deck file, with everything else in comments.
#pragma once

#include "analysis/decks/suggested_deck.hpp"
#include "reports/format/output_format.hpp"

namespace ninthpick {

[[nodiscard]] std::string render_built_deck(const SuggestedDeck& built, const OutputStyle& style);

}  // namespace ninthpick
