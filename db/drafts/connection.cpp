#include "db/drafts/connection.hpp"

#include <SQLiteCpp/Backup.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <thread>
#include <utility>

#include "core/support/error.hpp"
#include "core/support/problem_kinds.hpp"
#include "db/drafts/rows.hpp"
#include "db/drafts/schema.hpp"

namespace ninthpick::drafts_db {
namespace {

int open_flags(DraftStore::Access access) {
  using enum DraftStore::Access;
  // Even a reader opens for writing if it may, since it has to roll back what a killed import left.
  return SQLITE_OPEN_NOMUTEX | (access == read_only ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE) |
         (access == create ? SQLITE_OPEN_CREATE : 0);
}

int latest_version() {
  return static_cast<int>(migrations().size());
}

}  // namespace

void copy_whole(SQLite::Database& from, SQLite::Database& to) {
  const int status = SQLite::Backup(to, from).executeStep();
  if (status != SQLITE_DONE) throw SQLite::Exception(sqlite3_errstr(status), status);
}

Connection::Connection(std::filesystem::path path, DraftStore::Access access, WaitNotice on_wait)
    : path_(std::move(path)), on_wait_(std::move(on_wait)) {
  const bool create = access == DraftStore::Access::create;
  std::error_code ignored;
  if (!create && !std::filesystem::exists(path_, ignored)) {
    throw Error(fmt::format("there is no database at {}", std::filesystem::absolute(path_, ignored).string()),
                kinds::no_database);
  }
  if (create && path_.has_parent_path()) std::filesystem::create_directories(path_.parent_path(), ignored);
  guarded([&] {
    sql_ = std::make_unique<SQLite::Database>(path_.string(), open_flags(access));
    sqlite3_busy_handler(sql_->getHandle(), wait_for_lock, this);
    writable_ = sqlite3_db_readonly(sql_->getHandle(), "main") == 0;
    // A draft's picks take about 2 KB, which would leave much of a 4 KB page empty.
    sql_->exec("PRAGMA page_size = 16384; PRAGMA cache_size = -24000; PRAGMA secure_delete = FAST");
    Transaction look(*this, Transaction::Mode::read);
    const int version = checked_version();
    look.commit();
    if (version == latest_version()) return;
    if (!writable_) move_to_private_copy();
    migrate();
  });
}

// SQLite's own pauses grow to a tenth of a second, and so miss the gaps between another program's commits.
int Connection::wait_for_lock(void* connection, int tries) {
  constexpr std::chrono::seconds silence(1);
  Connection& self = *static_cast<Connection*>(connection);
  const auto now = std::chrono::steady_clock::now();
  if (tries == 0) {
    self.waiting_since_ = now;
    self.wait_announced_ = false;
  }
  const auto waited = now - self.waiting_since_;
  if (waited >= self.patience_) return 0;
  if (waited > silence && self.on_wait_ && !std::exchange(self.wait_announced_, true))
    self.on_wait_(self.path_);
  std::this_thread::sleep_for(std::chrono::milliseconds(1));
  return 1;
}

/// An older format that is not ours to change is brought up to date in a file that SQLite deletes on closing.
void Connection::move_to_private_copy() {
  auto copy = std::make_unique<SQLite::Database>("", SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_READWRITE);
  copy_whole(*sql_, *copy);
  sql_ = std::move(copy);
}

int Connection::checked_version() {
  const int id = sql_->execAndGet("PRAGMA application_id").getInt();
  const int version = sql_->execAndGet("PRAGMA user_version").getInt();
  const bool blank =
      id == 0 && version == 0 && sql_->execAndGet("SELECT count(*) FROM sqlite_master").getInt() == 0;
  if (id != application_id && !blank) fail(SQLITE_NOTADB, {});
  if (version > latest_version()) {
    throw InputError(
        path_.string(), 0,
        fmt::format(
            "was written by a newer ninthpick (format {}, and this one reads up to {}); update ninthpick",
            version, latest_version()));
  }
  return version;
}

void Connection::migrate() {
  Transaction transaction(*this, Transaction::Mode::write);
  // Another program may have done it while this one waited.
  for (const char* script : migrations().subspan(static_cast<std::size_t>(checked_version())))
    sql_->exec(script);
  refresh_derived_columns(*this);
  sql_->exec(
      fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, latest_version()));
  transaction.commit();
}

const std::shared_ptr<NameTable>& Connection::names() {
  if (has_unsaved_names()) return names_;  // This connection holds the lock, so no other has added any.
  SQLite::Statement query(*sql_, "SELECT id, text FROM name WHERE id >= ? ORDER BY id");
  query.bind(1, static_cast<std::int64_t>(stored_names_));
  while (query.executeStep()) {
    if (names_->intern(query.getColumn(1).getString()) != query.getColumn(0).getInt64()) fail_damaged();
  }
  stored_names_ = names_->size();
  return names_;
}

void Connection::save_names() {
  SQLite::Statement insert(*sql_, "INSERT INTO name VALUES (?, ?)");
  for (; stored_names_ < names_->size(); ++stored_names_) {
    insert.bind(1, static_cast<std::int64_t>(stored_names_));
    insert.bind(2, (*names_)[static_cast<NameId>(stored_names_)]);
    insert.exec();
    insert.reset();
  }
}

void Connection::forget_names() {
  names_ = std::make_shared<NameTable>();
  stored_names_ = 0;
}

std::string Connection::meta(const char* key) {
  SQLite::Statement query(*sql_, "SELECT value FROM meta WHERE key = ?");
  query.bind(1, key);
  if (!query.executeStep()) fail_damaged();
  return query.getColumn(0).getString();
}

void Connection::count_revision() {
  sql_->exec("UPDATE meta SET value = value + 1 WHERE key = 'revision'");
}

void Connection::fail_damaged() const {
  fail(SQLITE_CORRUPT, {});
}

void Connection::fail(int code, const std::string& cause) const {
  const auto explain = [&]() -> std::string {
    switch (code) {
      case SQLITE_NOTADB:
        return "is not a ninthpick database of drafts, and was left as it is; name another file";
      case SQLITE_CORRUPT: return "is damaged; restore a copy, or import the logs into a new file";
      case SQLITE_FULL: return "cannot grow, because the disk is full; make room and run the command again";
      case SQLITE_BUSY: return "is in use by another program; try again when that has finished";
      case SQLITE_READONLY: return "cannot be written; check its and its folder's permissions";
      case SQLITE_CANTOPEN: return "cannot be opened as a database; check the path and its permissions";
      default: return "cannot be used (" + cause + "); check the file, and that its disk has space";
    }
  };
  throw InputError(path_.string(), 0, explain(),
                   code == SQLITE_CORRUPT ? kinds::damaged_database : ProblemKind{});
}

Transaction::Transaction(Connection& connection, Mode mode)
    : connection_(connection), mode_(mode), open_(sqlite3_get_autocommit(connection.sql().getHandle()) != 0) {
  if (open_) connection_.sql().exec(mode == Mode::write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
  if (!open_) return;
  connection_.sql().tryExec("ROLLBACK");
  if (mode_ == Mode::write) connection_.forget_names();
}

void Transaction::commit() {
  if (open_) connection_.sql().exec("COMMIT");
  open_ = false;
}

}  // namespace ninthpick::drafts_db
