// A deck that was sent to Arena in a later run than its draft, so that its log holds none of the picks.
#pragma once

#include <string>
#include <vector>

#include "core/decks/deck.hpp"

namespace ninthpick {

struct LoneDeck {
  Deck deck;                   ///< Its two boards together are the pool, which tells its draft.
  std::vector<Deck> replaced;  ///< What the same log sent before for that pool.
  std::string event;           ///< As Draft::event.
  std::string time;            ///< When it was sent, as DraftTime::value; empty if unknown.
};

}  // namespace ninthpick
