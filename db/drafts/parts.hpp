// Finding the stored part of a draft that is spread over several logs; see core/draft_parts.hpp.
#pragma once

#include "db/drafts/rows.hpp"

namespace ninthpick::drafts_db {

/// Within a transaction. Costs nothing for a draft that cannot be such a part.
[[nodiscard]] std::optional<RowKey> find_other_part(Connection& connection, RowReader& reader,
                                                    const Draft& draft);

}  // namespace ninthpick::drafts_db
