// One open drafts database: checked to be ours, brought up to date, with its card names in memory.
//
// It uses SQLite's rollback journal, not WAL, which fails on Windows drives under WSL and would write each
// imported page twice.
#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <filesystem>
#include <memory>
#include <string>

#include "core/name_table.hpp"
#include "db/drafts/store.hpp"

namespace ninthpick::drafts_db {

class Connection {
 public:
  Connection(std::filesystem::path path, DraftStore::Access access);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  [[nodiscard]] SQLite::Database& sql() { return *sql_; }
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] bool writable() const;

  /// Every name that is stored now. Call it within a transaction.
  const std::shared_ptr<NameTable>& names();
  /// Stores the names that were added to the table since it was read.
  void save_names();
  /// After a rollback, the table may hold names that the file does not.
  void forget_names();

  [[nodiscard]] std::string meta(const char* key);
  /// Records that the drafts changed, which outdates every cached result but the lasting ones.
  void count_revision();

  struct Result {
    std::string key;
    std::string revision;
    std::string bytes;
    std::string stamp;  ///< Of a lasting result; it is stored in place of the revision.
  };
  /// It cannot be written at once, since the snapshot that it was computed from is still open.
  void keep_on_closing(Result result) { results_.push_back(std::move(result)); }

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
  void save_results();

  std::filesystem::path path_;
  std::unique_ptr<SQLite::Database> sql_;
  std::shared_ptr<NameTable> names_ = std::make_shared<NameTable>();
  std::size_t stored_names_ = 0;
  std::vector<Result> results_;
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
