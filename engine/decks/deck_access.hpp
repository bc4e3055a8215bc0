// Reaching a deck, by its file or by a draft's ID.
#pragma once

#include "core/decks/resolved_deck.hpp"
#include "engine/workspace.hpp"

namespace ninthpick {

/// Warns of a deck under 40 cards. Throws, naming the line and the nearest name, at a card that is not known.
[[nodiscard]] ResolvedDeck load_deck(Workspace& workspace, const std::string& file_or_id);

}  // namespace ninthpick
