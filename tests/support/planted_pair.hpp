// A synergy for invented drafts, whose bots know none.
#pragma once

#include <algorithm>

#include "core/drafts/draft.hpp"
#include "core/support/random.hpp"

namespace ninthpick::test {

/// Makes a drafter who holds one of two cards take the other when it is shown, half of the time.
inline void plant_pair(Draft& draft, NameId one, NameId other, Random& random) {
  PickList picks;
  std::vector<NameId> pool;
  const auto has = [](Pack cards, NameId card) { return std::ranges::find(cards, card) != cards.end(); };
  for (const Pick pick : draft.picks) {
    NameId taken = pick.taken[0];
    if (has(pool, one) && has(pick.cards, other) && random.below(2) == 0) taken = other;
    if (has(pool, other) && has(pick.cards, one) && random.below(2) == 0) taken = one;
    pool.push_back(taken);
    picks.push_back({pick.pack, pick.number, pick.cards, {&taken, 1}});
  }
  draft.picks = std::move(picks);
}

}  // namespace ninthpick::test
