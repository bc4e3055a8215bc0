// All that a site says of one set.
#pragma once

#include "analysis/draft_listing.hpp"
#include "analysis/evaluation.hpp"
#include "analysis/set_study.hpp"

namespace ninthpick {

struct PublishedSet {
  DraftSet set;
  std::string title;                     ///< See full_title.
  std::optional<SetStudy> study;         ///< Nothing for drafts of no known set, or bots' seats alone.
  std::optional<Evaluation> evaluation;  ///< Nothing if there are too few drafts to hold some out.
  bool awaits_scores = false;            ///< The evaluation is yet to be made, or is of earlier drafts.
  std::vector<std::string> counted;      ///< The IDs of the study's drafts, sorted.
  DraftListing listing;                  ///< The drafts that have a replay.
};

}  // namespace ninthpick
