// The rows of engine/cache.hpp.
#include "db/drafts/connection.hpp"
#include "db/drafts/store.hpp"

namespace ninthpick {

std::optional<std::string> DraftStore::cached(const std::string& key) const {
  return connection_->guarded([&]() -> std::optional<std::string> {
    SQLite::Statement query(connection_->sql(), "SELECT value FROM cache WHERE key = ?");
    query.bind(1, key);
    if (!query.executeStep()) return std::nullopt;
    return query.getColumn(0).getString();
  });
}

void DraftStore::keep(const std::string& key, std::string_view bytes) const {
  if (!connection_->writable()) return;
  const auto patience = connection_->set_patience(std::chrono::milliseconds(200));
  try {
    drafts_db::Transaction transaction(*connection_, drafts_db::Transaction::Mode::write);
    SQLite::Statement insert(connection_->sql(), "INSERT OR REPLACE INTO cache VALUES (?, ?)");
    insert.bind(1, key);
    insert.bindNoCopy(2, bytes.data(), static_cast<int>(bytes.size()));
    insert.exec();
    // Each import and each filter leaves results, so only the latest stay: enough for a site of a hundred
    // sets.
    connection_->sql().exec(R"(
      DELETE FROM cache WHERE rowid IN (SELECT rowid FROM (
        SELECT rowid, sum(length(value)) OVER (ORDER BY rowid DESC) AS newer FROM cache) WHERE newer > 32e6))");
    transaction.commit();
  } catch (const SQLite::Exception&) {  // NOLINT(bugprone-empty-catch): the result is computed again.
  }
  connection_->set_patience(patience);
}

}  // namespace ninthpick
