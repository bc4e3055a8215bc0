#include "ratings/wheel/wheel_lap.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace ninthpick {

WheelLap commonest_lap(const std::map<int, std::size_t>& drafts_by_lap) {
  if (drafts_by_lap.empty()) return {};
  const auto commonest = std::ranges::max_element(drafts_by_lap, {}, [](const auto& entry) {
    return std::tuple(entry.second, -std::abs(entry.first - usual_lap), entry.first);
  });
  WheelLap result{.lap = commonest->first};
  for (const auto& [lap, drafts] : drafts_by_lap) result.left_out += lap == result.lap ? 0 : drafts;
  return result;
}

}  // namespace ninthpick
