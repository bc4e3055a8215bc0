// The deck that `drafts edit --deck` stores with a draft.
#pragma once

#include <string>

#include "core/cards/card_lookup.hpp"
#include "core/drafts/draft.hpp"

namespace ninthpick {

/// Throws at a name that neither the catalogue nor the draft has; with no catalogue, only at one that can be
/// no card's. Warns of a deck that seems to be another draft's.
[[nodiscard]] Deck deck_to_attach(const std::string& path, const Draft& draft, const CardLookup& cards);

}  // namespace ninthpick
