// The columns of a pick-order table, which depend on what it is ordered by.
#pragma once

#include "analysis/sets/card_filter.hpp"
#include "reports/format/table.hpp"

namespace ninthpick {

/// Without headings or notes.
[[nodiscard]] Table rate_table(const SetTable& table, const ShownRows& shown, Language language);

}  // namespace ninthpick
