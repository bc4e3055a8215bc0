// Pairs of cards as a table, JSON, CSV or Markdown.
#pragma once

#include "analysis/studies/card_pairs.hpp"
#include "reports/sets/study_frame.hpp"

namespace ninthpick {

/// As JSON and CSV have it: "taken_together".
[[nodiscard]] std::string_view to_string(PairKind kind);
/// Those that the frame's `top` leaves, in the same order.
[[nodiscard]] std::vector<CardPair> shown_pairs(const CardPairs& found, const StudyFrame& frame);

[[nodiscard]] std::string pairs_report(const CardPairs& found, const StudyFrame& frame,
                                       const OutputStyle& style);

}  // namespace ninthpick
