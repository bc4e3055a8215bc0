#include "app/cli/context.hpp"

#include <cerrno>
#include <clocale>
#include <cstdio>
#include <system_error>
#include <utility>

#include "app/cli/progress_bar.hpp"
#include "app/cli/remedies.hpp"
#include "app/platform/overwrite_guard.hpp"
#include "app/platform/platform.hpp"
#include "core/support/display_text.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

void say(std::string_view label, std::string_view color, std::string_view message) {
  std::string line(label);
  if (platform::wants_color(platform::Stream::error))
    line = "\x1b[" + std::string(color) + "m" + line + "\x1b[0m";
  // Clear the line first, in case a progress bar is on it.
  if (platform::is_terminal(platform::Stream::error)) line.insert(0, "\r\x1b[K");
  // Messages quote other people's files.
  for (const std::string_view part : split(message, '\n')) line.append(printable(part)) += '\n';
  std::fwrite(line.data(), 1, line.size(), stderr);
}

class TerminalListener : public Listener {
 public:
  // A line for each, even if a file's name holds a line break.
  void note(const Problem& remark) override { Context::note(printable(with_remedy(remark))); }
  void warn(const Problem& problem) override { Context::warn(printable(with_remedy(problem))); }
  Advance begin(std::string_view label, std::uint64_t total, ProgressUnit unit) override {
    return [bar = std::make_shared<ProgressBar>(label, total, unit)](std::uint64_t amount) {
      bar->advance(amount);
    };
  }
};

Workspace workspace_of(const Settings& settings) {
  static TerminalListener terminal;
  std::filesystem::path home = settings.home;
  if (home.empty()) home = platform::environment("NINTHPICK_HOME").value_or("");
  if (home.empty()) home = platform::data_folder() / "ninthpick";
  return {{settings.database.empty() ? platform::environment("NINTHPICK_DB").value_or("ninthpick.db")
                                     : settings.database,
           home / "cards.db"},
          terminal};
}

}  // namespace

Context::Context(Settings settings) : settings_(std::move(settings)), workspace_(workspace_of(settings_)) {
  // libarchive drops a file's name unless the locale can spell it. Nothing else here reads the locale.
  std::setlocale(LC_CTYPE, "C.UTF-8");
  reserve_for_database(workspace_.places().database);
  reserve_for_database(workspace_.places().catalogue);
}

OutputStyle Context::style() const {
  return {.format = settings_.format,
          .language = settings_.language.value_or(Language::english),
          .color = platform::wants_color(platform::Stream::output)};
}

void Context::print(std::string_view text) {
  // Results quote other people's files, and this holds even for a report that forgets so.
  const std::string safe = printable_lines(text, platform::wants_color(platform::Stream::output));
  if (std::fwrite(safe.data(), 1, safe.size(), stdout) != safe.size() || std::fflush(stdout) != 0) {
    throw Error("cannot write the output: " + std::generic_category().message(errno));
  }
}

void Context::note(std::string_view message) {
  say("note: ", "36", message);
}

void Context::warn(std::string_view message) {
  say("warning: ", "33", message);
}

void Context::report_error(std::string_view message) {
  say("error: ", "1;31", message);
}

}  // namespace ninthpick
