// Which drafts an import changed, from the list of drafts before it and after. An import's counts do not say
// where its drafts went, nor that it renamed those that were there.
#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "core/drafts/draft_summary.hpp"

namespace ninthpick {

struct ImportChanges {
  std::vector<DraftSummary> grown;                ///< New, or with more picks.
  std::map<std::string, std::size_t> moved;       ///< How many older drafts went to each set.
  std::map<std::string, std::size_t> relabelled;  ///< How many older drafts got each contributor's label.
};

[[nodiscard]] ImportChanges changes_between(std::span<const DraftSummary> before,
                                            std::span<const DraftSummary> after);

}  // namespace ninthpick
