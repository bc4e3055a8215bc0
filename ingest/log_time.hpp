// Times as any locale writes them. A log is never rejected for its date.
#pragma once

#include <string_view>

#include "core/drafts/draft.hpp"

namespace ninthpick {

/// Where day and month could be either way round, `known_day` ("2023-10-04", from a file's name) settles it.
/// Failing that the reading is a guess: month first with slashes and AM/PM, as in the United States, else day
/// first.
[[nodiscard]] DraftTime parse_log_time(std::string_view raw, std::string_view known_day = {});

}  // namespace ninthpick
