// Finding the stored account of a draft, by its ID or by its cards; see core/draft_parts.hpp.
#pragma once

#include "db/drafts/rows.hpp"

namespace ninthpick::drafts_db {

/// Within a transaction. If another seat of its pod has the draft's ID, the draft is given one of its own.
[[nodiscard]] std::optional<RowKey> find_stored(Connection& connection, RowReader& reader, Draft& draft);

}  // namespace ninthpick::drafts_db
