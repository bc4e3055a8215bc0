// One draft, pick by pick.
#pragma once

#include <functional>
#include <string>

#include "core/drafts/draft.hpp"
#include "reports/format/output_format.hpp"

namespace ninthpick {

struct DraftReportOptions {
  bool player_names = false;
  /// Changes a card's name from how it was written. Optional.
  std::function<std::string(const std::string&)> translate;
};

[[nodiscard]] std::string draft_report(const Draft& draft, const OutputStyle& style,
                                       const DraftReportOptions& options);

}  // namespace ninthpick
