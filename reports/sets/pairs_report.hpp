// Pairs of cards as a table, JSON, CSV or Markdown.
#pragma once

#include "analysis/studies/card_pairs.hpp"
#include "reports/sets/study_frame.hpp"

namespace ninthpick {

/// One of the document's `pairs`; `cards` are the fields that name its two.
[[nodiscard]] Fields pair_fields(const CardPair& pair, Fields cards = {});
/// How many pairs were tested and found, and what weakens them.
[[nodiscard]] Json pair_counts_json(const CardPairs& found);
/// Those that the frame's `top` leaves, in the same order.
[[nodiscard]] std::vector<CardPair> shown_pairs(const CardPairs& found, const StudyFrame& frame);

[[nodiscard]] std::string pairs_report(const CardPairs& found, const StudyFrame& frame,
                                       const OutputStyle& style);

}  // namespace ninthpick
