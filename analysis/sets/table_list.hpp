// A table cut to a cube's current list. The figures stay those of all the drafts: a card that has since left
// was still a rival in its packs.
#pragma once

#include <vector>

#include "analysis/sets/set_table.hpp"
#include "core/cards/card_list.hpp"

namespace ninthpick {

/// Leaves one row for each card of the list; those that no pack showed come last. Returns the entries that
/// neither the catalogue nor the drafts know. They get rows too, since a new card looks like a misspelt one.
std::vector<ListedCard> limit_to_list(SetTable& table, const CardList& list, const CardLookup& cards);

}  // namespace ninthpick
