#include "app/cli/remedies.hpp"
#include "app/commands/commands.hpp"
#include "app/import/carried_cards.hpp"
#include "app/import/cube_check.hpp"
#include "app/import/importer.hpp"
#include "app/import/report_problems.hpp"
#include "app/import/watch.hpp"
#include "app/open_store.hpp"
#include "app/options/contributor_options.hpp"
#include "app/options/set_options.hpp"
#include "reports/drafts/import_report.hpp"

namespace ninthpick {
namespace {

struct ImportArguments {
  std::vector<std::string> paths;
  SetAssignment set;
  ContributorAssignment contributor;
  bool force = false;
  std::string player;
  bool restore = false;
  bool take_private = false;
  bool watch = false;
  std::optional<double> interval;
  unsigned threads = 0;
};

/// Says what it did, and whether every input was taken.
bool import_and_report(Context& context, InputFiles inputs, DraftStore& store, const ImportOptions& options,
                       bool watching) {
  // 17Lands' drafts come by the hundred thousand, and nobody looks for one of them.
  const DraftFilter logs{.sources = {std::string(sources::mtgo), std::string(sources::arena),
                                     std::string(sources::draftmancer)}};
  const std::vector<DraftSummary> before = store.list(logs);
  ImportTally tally = import_files(std::move(inputs), store, context.cards(), options);
  keep_carried_cards(tally, context.cards(), context.catalogue_path());
  check_cubes(tally, store);
  add_remedies(tally.rejected);
  add_remedies(tally.warnings);
  report_problems(tally, "; --json lists them all");
  Context::print(import_report(tally, changes_between(before, store.list(logs)), context.style(), watching));
  return tally.rejected.empty();
}

ExitStatus run_import(Context& context, const ImportArguments& arguments) {
  const ImportOptions options{.set = arguments.set.value(context.cards()),
                              .force = arguments.force,
                              .contributor = arguments.contributor.value(),
                              .player = arguments.player,
                              .restore = arguments.restore,
                              .take_private = arguments.take_private,
                              .threads = arguments.threads};
  if (options.force && !options.set) throw UsageError("--force needs --set or --cube");
  if (!options.player.empty() && options.contributor.empty())
    throw UsageError("--player needs --mine or --contributor");
  if (arguments.watch) {
    watch_files(context, arguments.paths, arguments.interval.value_or(1),
                [&](InputFiles inputs, DraftStore& store) {
                  import_and_report(context, std::move(inputs), store, options, /*watching=*/true);
                });
    return ExitStatus::done;
  }
  if (arguments.interval) throw UsageError("--interval needs --watch");
  DraftStore store = open_store(context, DraftStore::Access::create);
  InputFiles inputs = find_input_files(arguments.paths, context.database_path());
  return import_and_report(context, std::move(inputs), store, options, /*watching=*/false)
             ? ExitStatus::done
             : ExitStatus::failed;
}

}  // namespace

void add_import_command(Command& program) {
  Command command = program.subcommand("import", "Add draft logs to the database");
  auto& arguments = command.options<ImportArguments>();
  command.option("paths", arguments.paths, "Files, folders, archives, or - for standard input")
      .value_name("PATH")
      .required();
  arguments.set.declare(command);
  command.flag("--force", arguments.force, "Give that set or cube to drafts whose logs name another, too");
  arguments.contributor.declare(command);
  command
      .option("--player", arguments.player,
              "Record that only of this player's drafts, as in a whole pod's log")
      .value_name("NAME");
  command.flag("--restore", arguments.restore, "Take back drafts that were removed");
  command.flag("--private", arguments.take_private, "Take another database's names, labels and notes too");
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
