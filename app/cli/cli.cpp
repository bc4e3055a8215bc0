#include "app/cli/cli.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <map>

#include "app/cli/help/outline.hpp"
#include "app/cli/remedies.hpp"
#include "app/cli/usage_words.hpp"
#include "core/cards/card_name.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace ninthpick {

struct Command::Program {
  std::map<const CLI::App*, Action> actions;
  std::map<const CLI::App*, std::vector<std::string>> examples;
  std::vector<std::shared_ptr<void>> values;
};

namespace {

constexpr const char* common_options_help =
    "See ninthpick --help for --db and --lang, and for results as --json, --csv or --markdown.";

/// CLI11 would wrap -1 round to the largest value.
template <class Value>
CLI::Option* guard_sign(CLI::Option* option) {
  if constexpr (std::is_unsigned_v<Value>)
    option->check(
        [](const std::string& text) { return text.starts_with('-') ? text + " is below 0" : std::string(); });
  return option;
}

template <class Value>
CLI::Option* add_option(CLI::App& app, const std::string& names, Value& value, const std::string& help) {
  return guard_sign<Value>(app.add_option(names, value, help));
}

template <class Value>
CLI::Option* add_option(CLI::App& app, const std::string& names, std::optional<Value>& value,
                        const std::string& help) {
  return guard_sign<Value>(
      app.add_option_function<Value>(names, [&value](const Value& given) { value = given; }, help));
}

void add_common_options(CLI::App& app, Settings& settings) {
  app.add_option("--db", settings.database,
                 "The drafts' database (default: $NINTHPICK_DB, else ninthpick.db)")
      ->type_name("FILE");
  app.add_option_function<std::string>(
         "--lang",
         [&](const std::string& code) {
           settings.language = code == "ja" ? Language::japanese : Language::english;
         },
         "The language of card names")
      ->transform(CLI::IsMember({"en", "ja"}, CLI::ignore_case))
      ->type_name("LANG");
  const auto format_flag = [&](const char* name, OutputFormat format, const char* help) {
    return app.add_flag_callback(name, [&settings, format] { settings.format = format; }, help);
  };
  CLI::Option* json = format_flag("--json", OutputFormat::json, "Print JSON");
  CLI::Option* csv = format_flag("--csv", OutputFormat::csv, "Print CSV")->excludes(json);
  format_flag("--markdown", OutputFormat::markdown, "Print Markdown")->excludes(json)->excludes(csv);
}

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

/// What may have been meant by a word that `command` does not take; empty if nothing suggests itself.
std::string hint_for(const CLI::App& root, const CLI::App& command, const std::string& word) {
  std::vector<std::string> children;
  std::vector<std::string> deeper;
  for (const CLI::App* child : command.get_subcommands({})) {
    children.push_back(child->get_name());
    for (const CLI::App* grandchild : child->get_subcommands({})) {
      if (grandchild->get_name() == word) deeper.push_back('"' + full_name(*grandchild) + '"');
    }
  }
  std::vector<std::string> known = children;
  for (const CLI::App* app : {&command, &root}) {
    for (const CLI::Option* option : own_options(*app)) {
      for (const auto& name : option->get_lnames()) known.push_back("--" + name);
    }
  }
  const auto meant = deeper.empty() ? nearest_name(word, known) : join(deeper, " or ");
  if (meant) return fmt::format("; did you mean {}?", *meant);
  return children.empty() || word.starts_with('-') ? "" : "; its commands are " + join(children, ", ");
}

std::string not_taken(const CLI::App& root, const std::string& word) {
  const CLI::App& command = last_command(root);
  return fmt::format("{} does not take \"{}\"{}", full_name(command), word, hint_for(root, command, word));
}

std::string explain(const CLI::App& root, const CLI::ParseError& error) {
  if (const auto left = root.remaining(true); !left.empty()) return not_taken(root, left.front());
  if (dynamic_cast<const CLI::RequiredError*>(&error) != nullptr) {
    for (const CLI::Option* option : own_options(last_command(root))) {
      if (!option->get_required() || option->count() > 0) continue;
      const OptionOutline lacking = outline_of(*option);
      return fmt::format("{}{} is missing ({}{})", lacking.names.empty() ? "" : lacking.names.front() + " ",
                         lacking.value, to_lower(lacking.help.substr(0, 1)),
                         lacking.help.substr(std::min<std::size_t>(1, lacking.help.size())));
    }
  }
  return in_plain_words(error.what());
}

/// The parser gives "drafts show ID --set X" to `drafts`, which does not run, so it would go unheeded.
std::optional<std::string> unheeded_option(const CLI::App& root) {
  const CLI::App* parent = last_command(root).get_parent();
  if (parent == nullptr || parent == &root) return std::nullopt;
  for (const CLI::Option* option : own_options(*parent)) {
    if (option->count() > 0) return option->get_name();
  }
  return std::nullopt;
}

ExitStatus report_usage(const CLI::App& root, const std::string& message) {
  Context::report_error(
      fmt::format("{}\nRun \"{} --help\" for usage.", message, full_name(last_command(root))));
  return ExitStatus::wrong_usage;
}

ExitStatus run_action(const CLI::App& root, const Command::Action& action, const Settings& settings) {
  try {
    Context context(settings);
    return action(context);
  } catch (const UsageError& error) {
    return report_usage(root, with_remedy(error));
  } catch (const std::exception& error) {
    Context::report_error(with_remedy(error));
    return ExitStatus::failed;
  }
}

void declare_program(CLI::App& app, Command::Program& program, Settings& settings,
                     const std::function<void(Command&)>& declare) {
  app.name("ninthpick");
  app.description("Pick orders, replays and deck tests from Magic: The Gathering draft logs.");
  app.set_version_flag("--version", fmt::format("ninthpick {}", program_version()));
  app.formatter(std::make_shared<HelpFormatter>());
  app.fallthrough();
  app.require_subcommand(0, 1);
  add_common_options(app, settings);
  Command root(program, app);
  declare(root);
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

}  // namespace

Option& Option::required() {
  option_->required();
  return *this;
}

Option& Option::value_name(const std::string& name) {
  option_->type_name(name);
  return *this;
}

Option& Option::one_of(const std::vector<std::string>& words) {
  option_->transform(CLI::IsMember(words, CLI::ignore_case));
  return *this;
}

Option& Option::between(double least, double most) {
  option_->check([least, most](const std::string& text) {
    double value = 0;
    const bool fits = CLI::detail::lexical_cast(text, value) && value >= least && value <= most;
    return fits ? std::string() : fmt::format("{} is not a number from {} to {}", text, least, most);
  });
  return *this;
}

Option& Option::comma_separated() {
  option_->delimiter(',');
  return *this;
}

Option& Option::value_optional() {
  option_->expected(0, 1);
  return *this;
}

Option& Option::excludes(const Option& other) {
  option_->excludes(other.option_);
  return *this;
}

Command Command::subcommand(const std::string& name, const std::string& summary) {
  CLI::App* child = app_->add_subcommand(name, summary);
  child->footer(common_options_help);
  child->require_subcommand(0, 1);
  return {*program_, *child};
}

template <class Value>
Option Command::option(const std::string& names, Value& value, const std::string& help) {
  CLI::Option* added = add_option(*app_, names, value, help);
  // "--set A FILE" gives --set one value, even though it may repeat.
  if (names.starts_with('-')) added->allow_extra_args(false);
  return Option(added);
}

template Option Command::option(const std::string&, std::string&, const std::string&);
template Option Command::option(const std::string&, int&, const std::string&);
template Option Command::option(const std::string&, unsigned&, const std::string&);
template Option Command::option(const std::string&, std::uint64_t&, const std::string&);
template Option Command::option(const std::string&, double&, const std::string&);
template Option Command::option(const std::string&, std::optional<std::string>&, const std::string&);
template Option Command::option(const std::string&, std::optional<int>&, const std::string&);
template Option Command::option(const std::string&, std::optional<unsigned>&, const std::string&);
template Option Command::option(const std::string&, std::optional<std::uint64_t>&, const std::string&);
template Option Command::option(const std::string&, std::optional<double>&, const std::string&);
template Option Command::option(const std::string&, std::vector<std::string>&, const std::string&);

Option Command::flag(const std::string& names, bool& value, const std::string& help) {
  return Option(app_->add_flag(names, value, help));
}

void Command::example(const std::string& command_line) {
  std::vector<std::string>& examples = program_->examples[app_];
  examples.push_back(command_line);
  app_->footer("Examples:\n  " + join(examples, "\n  ") + "\n" +
               (app_->get_parent() != nullptr ? std::string("\n") + common_options_help : ""));
}

void Command::action(Action run) {
  program_->actions[app_] = std::move(run);
}

void Command::keep(std::shared_ptr<void> values) {
  program_->values.push_back(std::move(values));
}

std::string_view program_version() {
  return NINTHPICK_VERSION;
}

CommandOutline outline_of(const std::function<void(Command&)>& declare) {
  CLI::App app;
  Command::Program program;
  Settings settings;
  declare_program(app, program, settings, declare);
  return outline_of(app, program);
}

ExitStatus run_program(int argc, const char* const* argv, const std::function<void(Command&)>& declare,
                       Settings settings) {
  CLI::App app;
  Command::Program program;
  declare_program(app, program, settings, declare);

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return ExitStatus::done;
  } catch (const CLI::ParseError& error) {
    return report_usage(app, explain(app, error));
  }
  if (const auto option = unheeded_option(app)) {
    const std::string command = full_name(last_command(app));
    const bool misplaced = std::ranges::any_of(
        own_options(last_command(app)), [&](const CLI::Option* own) { return own->check_name(*option); });
    return report_usage(
        app, misplaced ? fmt::format("{} belongs after \"{}\"", *option, command) : not_taken(app, *option));
  }
  const auto action = program.actions.find(&last_command(app));
  if (action == program.actions.end()) {
    std::cerr << app.help();
    return ExitStatus::wrong_usage;
  }
  return run_action(app, action->second, settings);
}

}  // namespace ninthpick
