// What the parts of the command line's parser share. Only they include CLI11, whose header takes longer to
// compile than any command does.
#pragma once

#include <CLI/CLI.hpp>

#include <map>

#include "app/cli/cli.hpp"
#include "app/cli/help/outline.hpp"

namespace ninthpick {

struct Command::Program {
  std::map<const CLI::App*, Action> actions;
  std::map<const CLI::App*, std::vector<std::string>> examples;
  std::vector<std::shared_ptr<void>> values;
};

[[nodiscard]] const CLI::App& last_command(const CLI::App& app);
[[nodiscard]] std::string full_name(const CLI::App& app);
[[nodiscard]] std::vector<const CLI::Option*> own_options(const CLI::App& app);

[[nodiscard]] OptionOutline outline_of(const CLI::Option& option);
[[nodiscard]] CommandOutline outline_of(const CLI::App& app, Command::Program& program);
[[nodiscard]] std::shared_ptr<CLI::Formatter> help_formatter();

[[nodiscard]] std::string explain(const CLI::App& root, const CLI::ParseError& error);
/// Of a command line that CLI11 took: why an option would go unheeded, if one would.
[[nodiscard]] std::optional<std::string> unheeded_option(const CLI::App& root);

}  // namespace ninthpick
