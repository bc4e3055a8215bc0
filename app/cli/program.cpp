// The common options, and running the command that was named.
#include <fmt/core.h>

#include <iostream>

#include "app/cli/parser.hpp"
#include "app/cli/remedies.hpp"

namespace ninthpick {
namespace {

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
  app.formatter(help_formatter());
  app.fallthrough();
  app.require_subcommand(0, 1);
  add_common_options(app, settings);
  Command root(program, app);
  declare(root);
}

}  // namespace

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
  if (const auto fault = unheeded_option(app)) return report_usage(app, *fault);
  const auto action = program.actions.find(&last_command(app));
  if (action == program.actions.end()) {
    std::cerr << app.help();
    return ExitStatus::wrong_usage;
  }
  return run_action(app, action->second, settings);
}

}  // namespace ninthpick
