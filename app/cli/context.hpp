// What every command works with: the common options, the two databases, and the user's terminal.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/cards/card_lookup.hpp"
#include "reports/format/output_format.hpp"

namespace ninthpick {

struct Settings {
  std::string database;        ///< Empty for the default.
  std::filesystem::path home;  ///< The catalogue's folder; empty for the default.
  std::optional<Language> language;
  OutputFormat format = OutputFormat::table;
};

class Context {
 public:
  explicit Context(Settings settings);

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] OutputStyle style() const;
  /// --db, else $NINTHPICK_DB, else ninthpick.db.
  [[nodiscard]] std::filesystem::path database_path() const;
  /// In $NINTHPICK_HOME, else in the platform's data folder. It need not exist.
  [[nodiscard]] std::filesystem::path catalogue_path() const;
  /// Opened at the first call. With no catalogue on disk it knows the basic lands alone.
  [[nodiscard]] const CardLookup& cards();
  /// For a catalogue that has changed on disk. What cards() gave before is then no longer valid.
  void replace_cards(std::unique_ptr<CardLookup> cards) { cards_ = std::move(cards); }

  /// A result, to standard output. Throws Error if it cannot be written.
  static void print(std::string_view text);
  /// Each of these is a line on standard error.
  static void note(std::string_view message);
  static void warn(std::string_view message);
  static void report_error(std::string_view message);

 private:
  Settings settings_;
  std::unique_ptr<CardLookup> cards_;
};

}  // namespace ninthpick
