// A DraftFilter as SQL.
#pragma once

#include <string_view>

#include "db/drafts/connection.hpp"
#include "db/drafts/filter.hpp"

namespace ninthpick::drafts_db {

/// "SELECT `columns` FROM draft WHERE <the filter> `tail`", ready to step.
[[nodiscard]] std::unique_ptr<SQLite::Statement> query_drafts(Connection& connection,
                                                              std::string_view columns,
                                                              const DraftFilter& filter,
                                                              std::string_view tail = {});

}  // namespace ninthpick::drafts_db
