// Puts ratings on a set's table, and orders it by them.
#pragma once

#include "analysis/sets/set_table.hpp"
#include "ratings/model/shifted_ratings.hpp"

namespace ninthpick {

// Cards that no pack showed get no rating, and come last.

void add_ratings(SetTable& table, const PickModel& model);
/// The table is of the user's own drafts; `crowd` was fitted on `crowd_drafts` others.
void add_own_ratings(SetTable& table, const PickModel& crowd, std::size_t crowd_drafts,
                     const ShiftedRatings& own);
void add_pair_ratings(SetTable& table, const CardTable& cards, Colors pair, const ShiftedRatings& ratings);

}  // namespace ninthpick
