// Arena gives a bot draft no id, and starts a new log whenever it starts. So the parts of one draft in two
// logs have different IDs, and are known to belong together by their cards.
#pragma once

#include "core/draft.hpp"

namespace ninthpick {

/// Whether the draft may be stored already under another ID.
[[nodiscard]] bool may_be_a_part(const Draft& draft);

/// Whether no pick disagrees, and either both show one pack or the newcomer's earlier cards are the stored
/// draft's picks. Each may have its own NameTable.
[[nodiscard]] bool are_parts_of_one_draft(const Draft& stored, const Draft& newcomer);

}  // namespace ninthpick
