// Results that are slow to compute, kept until the drafts change.
#include "db/drafts/connection.hpp"
#include "db/drafts/store.hpp"

namespace ninthpick {

using namespace drafts_db;

std::optional<std::string> DraftStore::cached(const std::string& key) const {
  return connection_->guarded([&]() -> std::optional<std::string> {
    SQLite::Statement query(connection_->sql(), "SELECT value FROM cache WHERE key = ? AND revision = ?");
    query.bind(1, key);
    query.bind(2, connection_->revision_read());
    if (!query.executeStep()) return std::nullopt;
    return query.getColumn(0).getString();
  });
}

void DraftStore::keep(std::string key, std::string bytes) const {
  connection_->keep_on_closing({std::move(key), connection_->revision_read(), std::move(bytes)});
}

void Connection::save_results() {
  // Another program's work, or a file that cannot be written, is no reason to wait or to fail.
  set_patience(std::chrono::milliseconds(200));
  Transaction transaction(*this, Transaction::Mode::write);
  SQLite::Statement insert(*sql_, "INSERT OR REPLACE INTO cache VALUES (?, ?, ?)");
  for (const Result& result : results_) {
    if (result.revision != meta("revision")) continue;
    insert.bind(1, result.key);
    insert.bind(2, result.stamp.empty() ? result.revision : result.stamp);
    insert.bind(3, result.bytes.data(), static_cast<int>(result.bytes.size()));
    insert.exec();
    insert.reset();
  }
  // Each filter that is tried leaves a result, so only the latest few hundred stay.
  sql_->exec("DELETE FROM cache WHERE revision >= 0 AND rowid <= (SELECT max(rowid) FROM cache) - 300");
  transaction.commit();
}

Connection::~Connection() {
  try {
    if (!results_.empty() && writable()) save_results();
  } catch (const std::exception&) {
    results_.clear();  // They will be computed again.
  }
}

}  // namespace ninthpick
