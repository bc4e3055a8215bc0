// How far each card's rating in some drafts is from its rating in all, with every other term held fixed.
#pragma once

#include "ratings/choices/pick_chances.hpp"
#include "ratings/counts/standings.hpp"
#include "ratings/trends/dated_draft.hpp"

namespace ninthpick {

struct PeriodShift {
  Estimate shift;           ///< In log-odds, drawn toward zero where the picks are few.
  std::size_t choices = 0;  ///< The packs that held the card and some other.
};

/// One for each card. A person's drafts count as the square root of their number, and errors allow for
/// people and for pods.
[[nodiscard]] std::vector<PeriodShift> shifts_in(const PickChances& chances, std::vector<DatedDraft> drafts);

}  // namespace ninthpick
