#include "db/drafts/parts.hpp"

#include "core/draft_parts.hpp"
#include "core/draft_shape.hpp"

namespace ninthpick::drafts_db {

std::optional<RowKey> find_other_part(Connection& connection, RowReader& reader, const Draft& draft) {
  if (!may_be_a_part(draft)) return std::nullopt;
  // Two whole drafts are one only if their IDs are.
  SQLite::Statement candidates(connection.sql(), R"(
    SELECT key FROM draft WHERE kind = ? AND source = ? AND NOT (complete AND ?) ORDER BY key DESC)");
  candidates.bind(1, std::string(to_string(draft.kind)));
  candidates.bind(2, draft.source);
  candidates.bind(3, is_complete(draft) ? 1 : 0);
  Draft stored;
  while (candidates.executeStep()) {
    const RowKey key = candidates.getColumn(0).getInt64();
    reader.read(key, stored);
    if (are_parts_of_one_draft(stored, draft)) return key;
  }
  return std::nullopt;
}

}  // namespace ninthpick::drafts_db
