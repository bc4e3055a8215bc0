// Risers and fallers, or one card's ratings through time, as a table, JSON, CSV or Markdown.
#pragma once

#include "analysis/studies/trends.hpp"
#include "reports/sets/study_frame.hpp"

namespace ninthpick {

/// One of the document's `changes`, less its card. Ranges that the user chose need no heading for `from`.
[[nodiscard]] Fields change_fields(const CardChange& change, std::span<const Period> periods,
                                   bool weekly = true);
/// One of the document's `periods`, and one of a card's `series`.
[[nodiscard]] Fields period_fields(const Period& period);
[[nodiscard]] Fields series_fields(const PeriodRating& point);

[[nodiscard]] std::string trends_report(const Trends& trends, const StudyFrame& frame,
                                        const OutputStyle& style);

}  // namespace ninthpick
