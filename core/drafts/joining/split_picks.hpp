// dr4ft logs each card of a pick of several as a pick of its own: the card first, then what is left of the
// pack. So the pack that follows is the same one less that card, which no table of two or more can pass.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/drafts/pick.hpp"

namespace ninthpick {

struct JoinedPicks {
  PickList picks;
  std::vector<std::size_t> starts;   ///< For each pick, the index of its first card among the split picks.
  std::vector<std::size_t> partial;  ///< The same for a first or last pick that lacks cards, and is left out.
};

/// Whether `next` is what was left of the pack after `pick`.
[[nodiscard]] bool is_rest_of(const Pick& pick, const Pick& next);

/// Nothing unless all of `split` is picks of `cards` cards each.
[[nodiscard]] std::optional<JoinedPicks> join_split_picks(const PickList& split, std::size_t cards);
/// The same where the picks themselves must show how many cards go together.
[[nodiscard]] std::optional<JoinedPicks> join_split_picks(const PickList& split);

}  // namespace ninthpick
