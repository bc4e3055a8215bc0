#include "db/drafts/finder.hpp"

#include <algorithm>

#include "core/drafts/joining/draft_parts.hpp"

namespace ninthpick::drafts_db {
namespace {

/// 17Lands' drafts come by the hundred thousand and have ids. One can be another account only of an Arena
/// log.
bool is_bulk(const Draft& draft) {
  return draft.source == sources::seventeen_lands;
}

}  // namespace

Finder::Finder(Connection& connection, const CardLookup* cards)
    : connection_(connection),
      namer_(cards),
      names_(connection.names()),
      reader_(connection),
      // Only copies that were made by hand share a pack with more than a few others.
      by_opening_(connection.sql(), R"(
        SELECT key FROM draft WHERE opening = ?1 AND source >= ?2 AND source <= ?3 LIMIT 8)") {}

bool Finder::read(RowKey key, Draft& draft) {
  reader_.read(key, draft);
  return draft.source == sources::arena && namer_.name(draft, *names_);
}

std::optional<RowKey> Finder::own_row(Draft& draft) {
  if (!may_share_its_id(draft)) return reader_.find(draft.id);
  SQLite::Statement of_pod(connection_.sql(),
                           "SELECT key FROM draft WHERE source = 'arena' AND pod = ? ORDER BY key");
  of_pod.bind(1, draft.pod);
  std::vector<RowKey> seats = keys_from(of_pod);
  const auto holder = reader_.find(draft.id);
  if (holder) seats.insert(seats.begin(), *holder);
  std::optional<RowKey> possible;
  for (const RowKey key : seats) {
    read(key, stored_);
    const SeatMatch match = match_seats(stored_, draft);
    if (match == SeatMatch::same) return key;
    if (match == SeatMatch::unknown && !possible) possible = key;
  }
  if (possible || !holder) return possible;
  draft.id = later_seat_id(draft);
  return reader_.find(draft.id);
}

void Finder::index(Indexed wanted) {
  if (indexed_ >= wanted) return;
  SQLite::Statement query(connection_.sql(),
                          wanted == Indexed::all
                              ? "SELECT key FROM draft WHERE source > '17lands'"
                              : "SELECT key FROM draft WHERE source > '17lands' AND opening IS NULL");
  indexed_ = wanted;
  marks_.clear();
  for (const RowKey key : keys_from(query)) {
    read(key, stored_);
    note(key, stored_);
  }
}

void Finder::note(RowKey key, const Draft& draft) {
  if (is_bulk(draft) || indexed_ == Indexed::nothing) return;
  if (indexed_ == Indexed::late_starts && keys_.opening(draft)) return;
  for (const CardKey mark : marks_of(draft, keys_)) marks_.emplace(mark, key);
}

std::vector<RowKey> Finder::candidates(const Draft& draft) {
  std::vector<RowKey> keys;
  const auto opening = keys_.opening(draft);
  if (opening) {
    by_opening_.bind(1, static_cast<std::int64_t>(*opening));
    by_opening_.bind(2, is_bulk(draft) ? "arena" : draft.source == sources::arena ? "17lands" : "arena");
    by_opening_.bind(3, is_bulk(draft) ? "arena" : "z");
    keys = keys_from(by_opening_);
  }
  if (is_bulk(draft)) return keys;
  index(opening ? Indexed::late_starts : Indexed::all);
  if (marks_.empty()) return keys;
  for (const CardKey mark : marks_of(draft, keys_)) {
    for (auto [entry, end] = marks_.equal_range(mark); entry != end; ++entry) keys.push_back(entry->second);
  }
  // The newest first, since an unfinished draft most likely goes on in the next log.
  std::ranges::sort(keys, std::greater{});
  keys.erase(std::ranges::unique(keys).begin(), keys.end());
  return keys;
}

std::optional<RowKey> Finder::other_account(const Draft& draft, std::span<const RowKey> known) {
  for (const RowKey key : candidates(draft)) {
    if (std::ranges::count(known, key) > 0 || !reader_.has(key)) continue;
    read(key, stored_);
    if (are_one_draft(stored_, draft, keys_)) return key;
  }
  return std::nullopt;
}

}  // namespace ninthpick::drafts_db
