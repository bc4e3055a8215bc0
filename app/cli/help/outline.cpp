// The commands and options as help, the man page and completion show them.
#include "app/cli/parser.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

/// Shows an option as it is typed. CLI11's own help adds its type and what it excludes.
class HelpFormatter : public CLI::Formatter {
 public:
  HelpFormatter() { label("Positionals", "Arguments"); }

  std::string make_option_name(const CLI::Option* option, bool positional) const override {
    return positional ? outline_of(*option).value : join(outline_of(*option).names, ", ");
  }

  std::string make_option_opts(const CLI::Option* option) const override {
    const OptionOutline outline = outline_of(*option);
    if (outline.names.empty() || outline.value.empty()) return {};
    return " " + (outline.choices.empty() ? outline.value : join(outline.choices, "|")) +
           (outline.required ? " (required)" : "");
  }
};

}  // namespace

const CLI::App& last_command(const CLI::App& app) {
  const auto named = app.get_subcommands();
  return named.empty() ? app : last_command(*named.front());
}

std::string full_name(const CLI::App& app) {
  return app.get_parent() == nullptr ? app.get_name() : full_name(*app.get_parent()) + " " + app.get_name();
}

/// Newer versions of CLI11 list the options of a command's parents among its own.
std::vector<const CLI::Option*> own_options(const CLI::App& app) {
  std::vector<const CLI::Option*> options = app.get_options();
  for (const CLI::App* above = app.get_parent(); above != nullptr; above = above->get_parent()) {
    for (const CLI::Option* inherited : above->get_options()) std::erase(options, inherited);
  }
  return options;
}

OptionOutline outline_of(const CLI::Option& option) {
  OptionOutline outline{.help = option.get_description(),
                        .required = option.get_required(),
                        .repeats = option.get_positional() && option.get_items_expected_max() > 1};
  for (const std::string& name : option.get_snames()) outline.names.push_back("-" + name);
  for (const std::string& name : option.get_lnames()) outline.names.push_back("--" + name);
  if (option.get_items_expected_max() == 0) return outline;
  // CLI11 calls a value with choices "RULE:{none,lands,best}".
  const std::string value = option.get_type_name();
  outline.value = value.substr(0, value.find(':'));
  if (const std::size_t open = value.find(":{"); open != std::string::npos) {
    const std::string_view list = std::string_view(value).substr(open + 2, value.find('}') - open - 2);
    for (const std::string_view choice : split(list, ',')) outline.choices.emplace_back(choice);
  }
  return outline;
}

CommandOutline outline_of(const CLI::App& app, Command::Program& program) {
  const CLI::App* parent = app.get_parent();
  CommandOutline outline{.name = app.get_name(),
                         .summary = app.get_description(),
                         .help = app.help(parent == nullptr ? "" : full_name(*parent)),
                         .examples = program.examples[&app]};
  for (const CLI::Option* option : own_options(app)) {
    if (parent == nullptr || option != app.get_help_ptr()) outline.options.push_back(outline_of(*option));
  }
  for (const CLI::App* child : app.get_subcommands({}))
    outline.commands.push_back(outline_of(*child, program));
  return outline;
}

std::shared_ptr<CLI::Formatter> help_formatter() {
  return std::make_shared<HelpFormatter>();
}

}  // namespace ninthpick
