// All that a review needs from a selection of drafts, fitted once and kept in the database.
#pragma once

#include "analysis/draft_review.hpp"
#include "app/selection.hpp"

namespace ninthpick {

[[nodiscard]] Crowd crowd_of(Context& context, const Selection& selection);

}  // namespace ninthpick
