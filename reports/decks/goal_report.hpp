// What `deck goal` prints.
#pragma once

#include "reports/format/output_format.hpp"
#include "sim/goal/goal_games.hpp"

namespace ninthpick {

[[nodiscard]] std::string goal_report(const SimDeck& deck, const GoalRules& rules, const GoalResult& result,
                                      std::uint64_t seed, const OutputStyle& style);

}  // namespace ninthpick
