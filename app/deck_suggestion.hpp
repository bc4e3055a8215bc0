// A draft's suggested deck, by the ratings of the database's drafts of its set where there are any.
#pragma once

#include "analysis/decks/suggested_deck.hpp"
#include "app/cli/context.hpp"

namespace ninthpick {

/// Needs no database. Prints the result's warnings.
[[nodiscard]] SuggestedDeck suggested_deck_of(Context& context, const Draft& draft,
                                              const BuildOptions& options = {});

}  // namespace ninthpick
