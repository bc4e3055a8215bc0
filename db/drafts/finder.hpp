// Finding the stored accounts of a draft, by its ID or by its cards; see core/drafts/joining/draft_parts.hpp.
//
// Two accounts that both start at the draft's start show one second pack, whose key is a column. Few drafts
// start later, so their packs are indexed in memory; all drafts' packs are, once such a draft is looked for.
#pragma once

#include <unordered_map>

#include "core/cards/card_lookup.hpp"
#include "core/cards/stand_in_namer.hpp"
#include "db/drafts/rows.hpp"

namespace ninthpick::drafts_db {

/// For drafts that use the connection's names, within its transactions, while no other connection writes.
class Finder {
 public:
  /// `cards` may be null.
  Finder(Connection& connection, const CardLookup* cards);

  /// Gives Arena's cards the names that the catalogue has come to know, and says whether there were any.
  bool read(RowKey key, Draft& draft);
  [[nodiscard]] bool is_removed(RowKey key) { return reader_.is_removed(key); }
  [[nodiscard]] std::optional<RowKey> with_id(const std::string& id) { return reader_.find(id); }
  /// If another seat of its pod has the draft's ID, the draft is given one of its own.
  [[nodiscard]] std::optional<RowKey> own_row(Draft& draft);
  /// Stored under another ID, and none of `known`.
  [[nodiscard]] std::optional<RowKey> other_account(const Draft& draft, std::span<const RowKey> known);
  /// To be told of each draft that is written.
  void note(RowKey key, const Draft& draft);

  [[nodiscard]] CardKeys& keys() { return keys_; }
  [[nodiscard]] StandInNamer& namer() { return namer_; }

 private:
  enum class Indexed : std::uint8_t { nothing, late_starts, all };

  void index(Indexed wanted);
  [[nodiscard]] std::vector<RowKey> candidates(const Draft& draft);

  Connection& connection_;
  StandInNamer namer_;
  std::shared_ptr<NameTable> names_;
  RowReader reader_;
  SQLite::Statement by_opening_;
  CardKeys keys_;
  Indexed indexed_ = Indexed::nothing;
  std::unordered_multimap<CardKey, RowKey> marks_;
  Draft stored_;
};

}  // namespace ninthpick::drafts_db
