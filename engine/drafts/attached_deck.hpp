// The deck that a user attaches to a draft.
#pragma once

#include <string>

#include "core/drafts/draft.hpp"
#include "engine/workspace.hpp"

namespace ninthpick {

/// Throws at a name that neither the catalogue nor the draft has; with no catalogue, only at one that can be
/// no card's. Warns of a deck that seems to be another draft's.
[[nodiscard]] Deck deck_to_attach(const std::string& path, const Draft& draft, const CardLookup& cards,
                                  Listener& listener);

}  // namespace ninthpick
