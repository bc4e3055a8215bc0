// The columns of a pick-order table, which depend on what it is ordered by.
#pragma once

#include <span>

#include "analysis/set_table.hpp"
#include "reports/table.hpp"

namespace ninthpick {

/// Without headings or notes.
[[nodiscard]] Table rate_table(const SetTable& table, std::span<const CardRow* const> rows,
                               Language language);

}  // namespace ninthpick
