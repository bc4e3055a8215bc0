// Which drafts wheel figures rest on. A card that comes back after four picks seldom does after eight, so
// figures that mixed the two would be true of no table.
#pragma once

#include <cstddef>
#include <map>

#include "core/drafts/draft.hpp"

namespace ninthpick {

struct WheelLap {
  int lap = usual_lap;
  std::size_t left_out = 0;  ///< The drafts of other laps.

  bool operator==(const WheelLap&) const = default;
};

/// The lap that most drafts have. Of equals, the nearest to 8, and then the longer.
[[nodiscard]] WheelLap commonest_lap(const std::map<int, std::size_t>& drafts_by_lap);

}  // namespace ninthpick
