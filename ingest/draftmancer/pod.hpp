// What a log leaves unsaid about its pod, worked out from the packs: who sat where, and what was drafted.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/drafts/draft.hpp"
#include "ingest/draftmancer/seat.hpp"

namespace ninthpick::draftmancer {

/// Puts each seat after the one that passed to it in the first round; the first stays first. False, with
/// nothing moved, unless the packs show one whole ring.
[[nodiscard]] bool seat_in_order(std::vector<Seat>& seats);

/// A log names a set even when a custom list was drafted, so the packs must bear the settings out; else it is
/// a cube. `settings` are the codes that the log names, in capitals; "RANDOM" allows any set.
[[nodiscard]] SetClaim claim_of(std::span<const Seat> seats, std::span<const std::string> settings);

}  // namespace ninthpick::draftmancer
