// Shares a deck's entries out between the main deck and the sideboard. MTGO parts the two with a blank line,
// and people part creatures from lands with one, so where no sideboard is named this is a guess.
#pragma once

#include "ingest/decks/list_entry.hpp"

namespace ninthpick {

/// Warns of a doubtful guess. Throws InputError if a board is over the limit.
[[nodiscard]] DeckFile into_boards(ListEntries list);

}  // namespace ninthpick
