// Whether the drafts under one cube's name can be of one cube.
//
// Two pods that saw a and b different cards of a cube of n share about ab/n of them. They are linked unless
// they share fewer than even a very large cube would explain, and a group is all that links lead to. So a
// cube that changes a little at a time stays one group, however unlike its first and last lists are.
//
// Comparing every pair of pods would take quadratic time. A pod is compared only with the first few that saw
// each of its cards, which keeps it linear: those that saw its rarest cards are of its own cube and time.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/drafts/draft_source.hpp"

namespace ninthpick {

struct CubeGroup {
  std::vector<std::string> drafts;  ///< Their IDs, in order.
};

/// The largest first. A pod that saw too few cards to tell is in none. It needs no catalogue.
[[nodiscard]] std::vector<CubeGroup> cube_groups(const DraftSource& drafts);

}  // namespace ninthpick
