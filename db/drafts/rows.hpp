// A Draft to and from its two rows. The list of columns stands once, in rows.cpp.
#pragma once

#include <cstdint>
#include <optional>

#include "core/draft.hpp"
#include "db/drafts/connection.hpp"

namespace ninthpick::drafts_db {

using RowKey = std::int64_t;

class RowReader {
 public:
  /// Within a transaction.
  explicit RowReader(Connection& connection);

  [[nodiscard]] std::optional<RowKey> find(const std::string& id);
  /// Into a draft whose memory is used again.
  void read(RowKey key, Draft& draft);

 private:
  Connection& connection_;
  std::shared_ptr<const NameTable> names_;
  SQLite::Statement find_;
  SQLite::Statement read_;
  /// Neighbouring drafts nearly always have the same boosters, and parsing JSON is slow.
  std::pair<std::string, std::vector<std::string>> last_list_;
};

/// How a draft's set was arrived at.
struct Placement {
  std::string catalogue;  ///< Its version; empty until the set has been worked out.
  bool settled = true;
};

class RowWriter {
 public:
  explicit RowWriter(Connection& connection);

  /// The draft uses the connection's names.
  void insert(const Draft& draft);
  void update_facts(RowKey key, const Draft& draft, const Placement& placement = {});
  void update_picks(RowKey key, const Draft& draft);
  void erase(RowKey key);

 private:
  void bind_facts(SQLite::Statement& statement, const Draft& draft, const Placement& placement);

  Connection& connection_;
  SQLite::Statement insert_;
  SQLite::Statement update_;
  SQLite::Statement picks_;
  std::string text_;
  std::pair<std::string, std::vector<std::string>> last_list_;
};

}  // namespace ninthpick::drafts_db
