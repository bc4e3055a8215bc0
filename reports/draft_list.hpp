// The list of stored drafts.
#pragma once

#include <span>
#include <string>

#include "core/draft_summary.hpp"
#include "reports/output_format.hpp"

namespace ninthpick {

[[nodiscard]] std::string draft_list_report(std::span<const DraftSummary> drafts, const OutputStyle& style);

/// "2015-10-09 20:00", with "?" after it if day and month could be the other way round.
[[nodiscard]] std::string time_text(std::string_view iso_time, bool guessed);

}  // namespace ninthpick
