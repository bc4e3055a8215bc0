// One open drafts database: checked to be ours, brought up to date, with its card names in memory.
//
// It uses SQLite's rollback journal, not WAL, which fails on Windows drives under WSL and would write each
// imported page twice.
#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <chrono>
#include <filesystem>
#include <memory>
#include <string>
#include <utility>

#include "core/drafts/name_table.hpp"
#include "db/drafts/store.hpp"

namespace ninthpick::drafts_db {

/// Replaces all of `to`. It takes one step, so no other program can write in between.
void copy_whole(SQLite::Database& from, SQLite::Database& to);

class Connection {
 public:
  Connection(std::filesystem::path path, DraftStore::Access access, WaitNotice on_wait);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  [[nodiscard]] SQLite::Database& sql() { return *sql_; }
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] bool writable() const { return writable_; }
  /// How long to wait for another program's lock. Gives the time that held before.
  std::chrono::milliseconds set_patience(std::chrono::milliseconds patience) {
    return std::exchange(patience_, patience);
  }

  /// Every name that is stored now. Call it within a transaction.
  const std::shared_ptr<NameTable>& names();
  /// Stores the names that were added to the table since it was read.
  void save_names();
  [[nodiscard]] bool has_unsaved_names() const { return names_->size() > stored_names_; }
  /// After a rollback, the table may hold names that the file does not.
  void forget_names();

  [[nodiscard]] std::string meta(const char* key);
  /// Records that the drafts changed, for a server that follows them.
  void count_revision();

  /// Runs `work`, turning SQLite's errors into ones that name the file and a remedy.
  template <class Work>
  auto guarded(Work work) {
    try {
      return work();
    } catch (const SQLite::Exception& error) {
      fail(error.getErrorCode(), error.what());
    }
  }
  [[noreturn]] void fail_damaged() const;

 private:
  [[noreturn]] void fail(int code, const std::string& cause) const;
  [[nodiscard]] int checked_version();
  void migrate();
  void move_to_private_copy();
  static int wait_for_lock(void* connection, int tries);

  std::filesystem::path path_;
  WaitNotice on_wait_;
  /// Long enough to outwait another program's import of a whole set.
  std::chrono::milliseconds patience_ = std::chrono::minutes(5);
  std::chrono::steady_clock::time_point waiting_since_;
  bool wait_announced_ = false;
  bool writable_ = false;
  std::unique_ptr<SQLite::Database> sql_;
  std::shared_ptr<NameTable> names_ = std::make_shared<NameTable>();
  std::size_t stored_names_ = 0;
};

/// Rolled back unless committed. Within another, it does nothing and the outer one decides.
class Transaction {
 public:
  enum class Mode : std::uint8_t { read, write };

  Transaction(Connection& connection, Mode mode);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  void commit();

 private:
  Connection& connection_;
  Mode mode_;
  bool open_;
};

}  // namespace ninthpick::drafts_db
