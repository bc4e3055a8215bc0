// What every command works with: the common options, the workspace, and the user's terminal.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "engine/workspace.hpp"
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
  /// The database is --db, else $NINTHPICK_DB, else ninthpick.db. The catalogue is in $NINTHPICK_HOME, else
  /// in the platform's data folder. What the engine has to say goes to standard error.
  [[nodiscard]] Workspace& workspace() { return workspace_; }
  [[nodiscard]] const CardLookup& cards() { return workspace_.cards(); }

  /// A result, to standard output. Throws Error if it cannot be written.
  static void print(std::string_view text);
  /// Each of these is a line on standard error.
  static void note(std::string_view message);
  static void warn(std::string_view message);
  static void report_error(std::string_view message);

 private:
  Settings settings_;
  Workspace workspace_;
};

}  // namespace ninthpick
