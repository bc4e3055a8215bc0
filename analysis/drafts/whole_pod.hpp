// Which drafts sat at one table, where every seat is known.
#pragma once

#include <vector>

#include "core/drafts/draft.hpp"

namespace ninthpick {

/// Whether the draft's source can give the other seats at all.
[[nodiscard]] bool may_have_pod(const Draft& draft);

/// Every seat of the draft's table from among `others`, in order, itself included; empty if one is missing.
/// MTGO's event numbers repeat, so its logs count only if their first packs go round the table.
[[nodiscard]] std::vector<Draft> whole_pod(const Draft& draft, std::vector<Draft> others);

}  // namespace ninthpick
