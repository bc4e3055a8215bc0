#include "db/drafts/parts.hpp"

#include "core/draft_parts.hpp"
#include "core/draft_shape.hpp"

namespace ninthpick::drafts_db {
namespace {

std::optional<RowKey> find_other_part(Connection& connection, RowReader& reader, const Draft& draft) {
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

std::optional<RowKey> find_own_seat(Connection& connection, RowReader& reader, Draft& draft) {
  SQLite::Statement seats(connection.sql(), R"(
    SELECT key FROM draft WHERE id = ?1 OR (source = ?2 AND pod = ?3) ORDER BY id = ?1 DESC, key)");
  seats.bind(1, draft.id);
  seats.bind(2, draft.source);
  seats.bind(3, draft.pod);
  std::optional<RowKey> possible;
  Draft stored;
  while (seats.executeStep()) {
    const RowKey key = seats.getColumn(0).getInt64();
    reader.read(key, stored);
    const SeatMatch match = match_seats(stored, draft);
    if (match == SeatMatch::same) return key;
    if (match == SeatMatch::unknown && !possible) possible = key;
  }
  if (possible) return possible;
  if (reader.find(draft.id)) draft.id = later_seat_id(draft);
  return reader.find(draft.id);
}

}  // namespace

std::optional<RowKey> find_stored(Connection& connection, RowReader& reader, Draft& draft) {
  if (may_share_its_id(draft)) return find_own_seat(connection, reader, draft);
  const auto key = reader.find(draft.id);
  return key || !may_be_a_part(draft) ? key : find_other_part(connection, reader, draft);
}

}  // namespace ninthpick::drafts_db
