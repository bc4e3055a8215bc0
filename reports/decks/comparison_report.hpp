// What `deck compare` and `deck tune` print.
#pragma once

#include "reports/format/output_format.hpp"
#include "sim/compare/tuning.hpp"

namespace ninthpick {

struct ComparisonContext {
  const Yardstick& yardstick;
  std::uint64_t seed = 0;
  OutputStyle style;
};

/// Differences are from the deck at `baseline`.
[[nodiscard]] std::string comparison_report(std::span<const SimDeck> decks, const Comparison& comparison,
                                            std::size_t baseline, const ComparisonContext& context);
[[nodiscard]] std::string tuning_report(const SimDeck& deck, const Tuning& tuning,
                                        const ComparisonContext& context);

}  // namespace ninthpick
