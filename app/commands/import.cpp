#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "app/commands.hpp"
#include "app/import/carried_cards.hpp"
#include "app/import/cube_check.hpp"
#include "app/import/folder_watch.hpp"
#include "app/import/importer.hpp"
#include "app/open_store.hpp"
#include "app/platform.hpp"
#include "app/set_options.hpp"
#include "core/display_text.hpp"
#include "core/text.hpp"
#include "reports/import_report.hpp"

namespace ninthpick {
namespace {

struct ImportArguments {
  std::vector<std::string> paths;
  SetAssignment set;
  std::optional<std::string> contributor;
  bool mine = false;
  bool restore = false;
  bool watch = false;
  double interval = 1;
  unsigned threads = 0;
};

ImportOptions options_from(const ImportArguments& arguments, const CardLookup& cards) {
  ImportOptions options{
      .set = arguments.set.value(cards), .restore = arguments.restore, .threads = arguments.threads};
  if (arguments.mine) options.contributor = my_contributor;
  if (arguments.contributor) {
    options.contributor = printable(trim(*arguments.contributor));
    if (options.contributor.empty() || is_pseudonym(options.contributor)) {
      throw UsageError("--contributor needs a label that does not start with \"#\"");
    }
  }
  return options;
}

void report(const ImportTally& tally, const OutputStyle& style, bool watching) {
  // Every rejection is shown, but warnings come by the thousand from a big file.
  constexpr std::size_t most_warnings = 50;
  for (std::size_t i = 0; i < std::min(most_warnings, tally.warnings.size()); ++i)
    Context::warn(printable(tally.warnings[i].describe()));
  if (tally.warnings.size() > most_warnings) {
    Context::note(fmt::format("{} more warnings; --json lists them all",
                              with_commas(tally.warnings.size() - most_warnings)));
  }
  for (const Problem& problem : tally.rejected) Context::report_error(printable(problem.describe()));
  Context::print(import_report(tally, style, watching));
}

ImportTally import_and_check(Context& context, InputFiles inputs, DraftStore& store,
                             const ImportOptions& options) {
  ImportTally tally = import_files(std::move(inputs), store, context.cards(), options);
  keep_carried_cards(tally, context.cards(), context.catalogue_path());
  check_cubes(tally, store);
  return tally;
}

void pause(double seconds) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
  while (!platform::interrupted() && std::chrono::steady_clock::now() < end) {
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
  }
}

ExitStatus watch(Context& context, const ImportArguments& arguments, const ImportOptions& options) {
  for (const auto& path : arguments.paths) {
    if (path == "-") throw UsageError("--watch follows files and folders, not standard input");
    if (!std::filesystem::exists(path))
      throw InputError(path, 0, "does not exist, so it cannot be watched; check the path");
  }
  platform::catch_interrupts();
  DraftStore store = open_store(context, DraftStore::Access::create);
  FolderWatch folders(arguments.paths, context.database_path());
  Context::note(fmt::format("watching {}; Ctrl-C stops", join(arguments.paths, ", ")));
  // One more look after Ctrl-C, so that the last pick is not left behind.
  for (bool last = false; !last; pause(arguments.interval)) {
    last = platform::interrupted();
    InputFiles changes = folders.changes();
    if (changes.files.empty() && changes.rejected.empty() && changes.warnings.empty()) continue;
    report(import_and_check(context, std::move(changes), store, options), context.style(), true);
  }
  return ExitStatus::done;
}

ExitStatus run_import(Context& context, const ImportArguments& arguments) {
  const ImportOptions options = options_from(arguments, context.cards());
  if (arguments.watch) return watch(context, arguments, options);
  DraftStore store = open_store(context, DraftStore::Access::create);
  const ImportTally tally =
      import_and_check(context, find_input_files(arguments.paths, context.database_path()), store, options);
  report(tally, context.style(), false);
  return tally.rejected.empty() ? ExitStatus::done : ExitStatus::failed;
}

}  // namespace

void add_import_command(Command& program) {
  Command command = program.subcommand("import", "Add draft logs to the database");
  auto& arguments = command.options<ImportArguments>();
  command.option("paths", arguments.paths, "Files, folders, archives, or - for standard input")
      .value_name("PATH")
      .required();
  arguments.set.declare(command);
  const Option label =
      command.option("--contributor", arguments.contributor, "Whose drafts these are").value_name("LABEL");
  command.flag("--mine", arguments.mine, "These drafts are your own").excludes(label);
  command.flag("--restore", arguments.restore, "Take back drafts that were removed");
  command.flag("--watch", arguments.watch, "Keep importing as the files change, until Ctrl-C");
  command.option("--interval", arguments.interval, "The time between looks with --watch (default: 1)")
      .value_name("SECONDS")
      .between(0.01, 3600);
  command.option("--threads", arguments.threads, "Files to read at once (default: one for each core)")
      .value_name("N")
      .between(1, 256);
  command.example("ninthpick import --mine ~/draft-logs");
  command.example("ninthpick import --cube \"Tuesday cube\" logs.zip");
  command.example("ninthpick import --watch \"/mnt/c/Users/me/Documents/Draft Logs\"");
  command.action([&arguments](Context& context) { return run_import(context, arguments); });
}

}  // namespace ninthpick
