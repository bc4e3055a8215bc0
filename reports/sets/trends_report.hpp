// Risers and fallers, or one card's ratings through time, as a table, JSON, CSV or Markdown.
#pragma once

#include "analysis/studies/trends.hpp"
#include "reports/sets/study_frame.hpp"

namespace ninthpick {

struct Trends {
  Timeline timeline;
  ShuffleOptions shuffling;
  std::vector<CardChange> changes;
  std::vector<CardSeries> series;
};

/// Those that the frame's `card` and `top` leave, in the same order.
[[nodiscard]] std::vector<CardChange> shown_changes(const Trends& trends, const StudyFrame& frame);

[[nodiscard]] std::string trends_report(const Trends& trends, const StudyFrame& frame,
                                        const OutputStyle& style);

}  // namespace ninthpick
