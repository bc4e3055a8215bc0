// Which cards changed, and when. Each card's surprises before a date are set against those from then on, for
// several dates. The yardstick is the greatest such difference, over all cards and dates, when the dates are
// shuffled. So it allows for the number of cards, and needs no normal approximation.
#pragma once

#include "ratings/choices/pick_chances.hpp"
#include "ratings/trends/dated_draft.hpp"

namespace ninthpick {

struct ShuffleOptions {
  std::uint64_t seed = 1;
  std::size_t shuffles = 1999;
  unsigned threads = 0;
};

struct ChangeEvidence {
  std::uint32_t first_after = 1;  ///< The period at which the card's picks divide most clearly.
  bool rose = false;
  /// The share of shuffles in which any card, at any date, differs as clearly.
  double p_value = 1;
};

/// One for each card. Every period below `periods`, which is two or more, has a draft.
[[nodiscard]] std::vector<ChangeEvidence> scan_for_changes(const PickChances& chances,
                                                           const std::vector<DatedDraft>& drafts,
                                                           std::size_t periods,
                                                           const ShuffleOptions& options);

}  // namespace ninthpick
