// Joining two accounts of one draft: a log and the same log grown, or two copies with different gaps.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "core/decks/lone_deck.hpp"
#include "core/drafts/draft.hpp"

namespace ninthpick {

struct PickConflict {
  std::size_t index = 0;  ///< Among the newcomer's picks.
  std::string reason;
};

struct Merge {
  std::optional<PickConflict> conflict;  ///< If set, nothing was changed.
  std::size_t picks_added = 0;
  bool picks_changed = false;  ///< A pick was added, or its pack became known.
  bool facts_changed = false;  ///< Anything else did.
};

/// Adds to `draft` what `newcomer` knows and it does not. Both use one NameTable. What a user said of `draft`
/// stays. Of two sources, or of two parts with different IDs, the better names the draft, so the result is
/// the same in either order.
Merge merge_into(Draft& draft, const Draft& newcomer);

/// Gives the draft this deck of its own pool, unless it has a later one or the user's. Says whether it did.
bool take_deck(Draft& draft, const LoneDeck& sent);
bool take_deck(Draft& draft, const Draft& account);

}  // namespace ninthpick
