// Which drafts could have had each other's dates, if no card ever changed. One person's drafts trade dates
// among themselves, and whole people trade with others who gave about as many drafts. Neither can turn a
// person's lasting taste into a trend.
#pragma once

#include "ratings/trends/dated_draft.hpp"

namespace ninthpick {

/// Drafts that move together.
struct DraftBlock {
  std::vector<DatedDraft> drafts;
  float weight = 1;
};

/// Blocks that trade dates with each other.
using Stratum = std::vector<DraftBlock>;

/// Each stratum has two blocks or more. However many the drafts, there are at most a few thousand blocks.
[[nodiscard]] std::vector<Stratum> plan_shuffles(std::vector<DatedDraft> drafts);

}  // namespace ninthpick
