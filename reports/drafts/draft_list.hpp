// Stored drafts in brief: as a list, or one in a sentence.
#pragma once

#include <span>
#include <string>

#include "core/drafts/draft_summary.hpp"
#include "reports/format/output_format.hpp"

namespace ninthpick {

[[nodiscard]] std::string draft_list_report(std::span<const DraftSummary> drafts, const OutputStyle& style);

/// "Removed draft 6e7b6c3ab5bfef00 (BFZ, 45 picks).", as a line.
[[nodiscard]] std::string draft_sentence(std::string_view verb, const DraftSummary& draft);

/// A set's name for a sentence, also when it is unknown.
[[nodiscard]] std::string set_text(std::string_view set);
/// "2015-10-09 20:00", with "?" after it if day and month could be the other way round.
[[nodiscard]] std::string time_text(std::string_view iso_time, bool guessed);

}  // namespace ninthpick
