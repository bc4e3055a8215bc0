// A rated table in the forms that other drafting tools load.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "reports/sets/rate_report.hpp"

namespace ninthpick {

enum class TierFormat : std::uint8_t {
  mtga_draft,  ///< The overlay MTGA_Draft_17Lands.
  forge
};

struct TierList {
  std::string file_name;  ///< The one that the tool looks for.
  std::string text;
};

/// Cards without a rating are left out. Names are in English, as both tools expect.
[[nodiscard]] TierList tier_list(const SetTable& table, const RateView& view, TierFormat format,
                                 std::chrono::sys_seconds now);

}  // namespace ninthpick
