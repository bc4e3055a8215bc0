#include "app/cli/context.hpp"

#include <cerrno>
#include <clocale>
#include <cstdio>
#include <system_error>
#include <utility>

#include "app/open_cards.hpp"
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

}  // namespace

Context::Context(Settings settings) : settings_(std::move(settings)) {
  // libarchive drops a file's name unless the locale can spell it. Nothing else here reads the locale.
  std::setlocale(LC_CTYPE, "C.UTF-8");
  reserve_for_database(database_path());
  reserve_for_database(catalogue_path());
}

OutputStyle Context::style() const {
  return {.format = settings_.format,
          .language = settings_.language.value_or(Language::english),
          .color = platform::wants_color(platform::Stream::output)};
}

std::filesystem::path Context::database_path() const {
  if (!settings_.database.empty()) return settings_.database;
  return platform::environment("NINTHPICK_DB").value_or("ninthpick.db");
}

std::filesystem::path Context::catalogue_path() const {
  if (!settings_.home.empty()) return settings_.home / "cards.db";
  const auto home = platform::environment("NINTHPICK_HOME");
  return (home ? std::filesystem::path(*home) : platform::data_folder() / "ninthpick") / "cards.db";
}

const CardLookup& Context::cards() {
  if (!cards_) cards_ = open_cards(catalogue_path());
  return *cards_;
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
