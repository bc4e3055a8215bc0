// Trends and pairs: what a set's choices say beyond its pick order.
#pragma once

#include "analysis/studies/card_pairs.hpp"
#include "analysis/studies/trends.hpp"
#include "engine/sets/selection.hpp"

namespace ninthpick {

struct StudyRequest {
  SelectionRequest drafts;
  std::optional<std::string> card;  ///< Throws if no selected draft shows it.
};

template <class Findings>
struct Studied {
  Findings found;
  StudyScope scope;
};

/// By week, unless two ranges of days are given.
[[nodiscard]] Studied<Trends> study_trends(Workspace& workspace, const StudyRequest& request,
                                           const std::vector<DayRange>& ranges, std::uint64_t seed);

[[nodiscard]] Studied<CardPairs> study_pairs(Workspace& workspace, const StudyRequest& request);

}  // namespace ninthpick
