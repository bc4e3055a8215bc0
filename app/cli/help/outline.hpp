// The commands and their options as plain values. The man page and the shells' completion are made from
// these, so neither can fall behind the program.
#pragma once

#include "app/cli/cli.hpp"

namespace ninthpick {

struct OptionOutline {
  std::vector<std::string> names;  ///< "-o" and "--output"; none for a positional argument.
  std::string value;               ///< What the help calls its value; empty for a flag.
  std::vector<std::string> choices;
  std::string help;
  bool required = false;
  bool repeats = false;
};

struct CommandOutline {
  std::string name;
  std::string summary;
  std::string help;  ///< What --help prints.
  std::vector<OptionOutline> options;
  std::vector<std::string> examples;
  std::vector<CommandOutline> commands;

  /// Null if there is none.
  [[nodiscard]] const CommandOutline* command(std::string_view word) const {
    for (const CommandOutline& each : commands) {
      if (each.name == word) return &each;
    }
    return nullptr;
  }
};

/// Of the program with the commands that `declare` adds. Its options are those that every command takes.
[[nodiscard]] CommandOutline outline_of(const std::function<void(Command&)>& declare);

[[nodiscard]] std::string_view program_version();

}  // namespace ninthpick
