// What a draft's picks say about its pod and about whether any are missing.
#pragma once

#include "core/draft.hpp"

namespace ninthpick {

/// The smallest lap that the packs fit, allowing a stray mismatch; else `seats` if a pod can be that size;
/// else 8. Headers are the last resort because some list everyone in a queue.
[[nodiscard]] int find_lap(const PickList& picks, int seats);

/// Whether there are at least three rounds, each from its first pick to its last without a gap. A round is
/// over when its pack is empty, or when all rounds stop at one pick, as in pods that discard the last cards.
[[nodiscard]] bool is_complete(const Draft& draft);

}  // namespace ninthpick
