// The copy of the catalogue that a writer works on, and the lock that keeps two writers from losing each
// other's cards.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "db/catalogue/catalogue_format.hpp"

namespace ninthpick {

class StagedCatalogue {
 public:
  /// Starts from `file` if that is sound, else from nothing, and begins a transaction. Calls `on_wait`, if
  /// given, before it waits for another writer.
  StagedCatalogue(std::filesystem::path file, const std::function<void()>& on_wait);
  StagedCatalogue(const StagedCatalogue&) = delete;
  StagedCatalogue& operator=(const StagedCatalogue&) = delete;
  ~StagedCatalogue();

  [[nodiscard]] SQLite::Database& database() { return *database_; }
  /// What was wrong with `file`, if it was not sound.
  [[nodiscard]] const std::optional<std::string>& discarded() const { return discarded_; }
  /// Puts the copy in the file's place unless their contents are the same; says whether it did. Every
  /// statement must have been destroyed.
  bool publish();

 private:
  void lock(const std::function<void()>& on_wait);
  void open();
  void adopt_old();
  void remove_copy();

  std::filesystem::path file_;
  std::filesystem::path copy_;
  std::unique_ptr<SQLite::Database> lock_;
  std::unique_ptr<SQLite::Database> database_;
  std::string old_hash_;
  std::optional<std::string> discarded_;
};

}  // namespace ninthpick
