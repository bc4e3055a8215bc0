// All that a review needs from a selection of drafts, fitted once and kept in the database.
#pragma once

#include "analysis/sets/rated_crowd.hpp"
#include "app/selection.hpp"

namespace ninthpick {

[[nodiscard]] Crowd crowd_of(Context& context, const Selection& selection);
/// With the table that `rate` prints for the same drafts.
[[nodiscard]] RatedCrowd rated_crowd_of(Context& context, const Selection& selection);

}  // namespace ninthpick
