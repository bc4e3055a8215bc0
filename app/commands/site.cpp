// ninthpick site: the database's pick orders and drafts as plain files.
#include <fmt/core.h>

#include <atomic>

#include "app/cli/progress_bar.hpp"
#include "app/commands/commands.hpp"
#include "app/platform/overwrite_guard.hpp"
#include "app/site/site_folder.hpp"
#include "app/site/site_options.hpp"
#include "core/support/error.hpp"
#include "core/support/parallel.hpp"
#include "core/support/text.hpp"
#include "reports/pages/site/paths.hpp"

namespace ninthpick {
namespace {

namespace fs = std::filesystem;

struct SiteArguments {
  std::string folder;
  SiteOptions site;
};

/// Before anything is written. A file that has the site's own bytes already is in nobody's way.
void refuse_foreign_files(Context& context, const Publication& site, SiteFolder& folder,
                          const fs::path& root) {
  const auto require_own = [&](const std::string& path, std::string_view bytes) {
    if (!folder.is_foreign(path) || folder.holds(path, bytes)) return;
    refuse_overwriting(root / path);
    throw Error(fmt::format(
        "{} is in the way: ninthpick did not write it, or it was changed since; move it, or give the site a "
        "folder of its own",
        (root / path).string()));
  };
  for (const std::string& path : site.paths()) {
    if (folder.is_foreign(path)) require_own(path, site.file(path).value_or(""));
  }
  const DraftStore store =
      context.workspace().open_as_it_is(context.workspace().places().database, DraftStore::Access::read_only);
  for (const std::string& id : site.draft_ids()) {
    if (!folder.is_foreign(site_paths::replay(id)) && !folder.is_foreign(site_paths::deck(id))) continue;
    for (const auto& [path, bytes] : site.draft_files(id, store, context.cards())) require_own(path, bytes);
  }
}

void write_files(Context& context, const Publication& site, SiteFolder& folder, unsigned threads) {
  const std::vector<std::string> paths = site.paths();
  const std::vector<std::string> ids = site.draft_ids();
  const CardLookup& cards = context.cards();
  ProgressBar progress("Writing pages", paths.size() + ids.size(), ProgressBar::Unit::items);
  parallel_for(paths.size(), threads, [&](std::size_t index) {
    folder.write(paths[index], site.file(paths[index]).value_or(""));
    progress.advance(1);
  });
  std::atomic<std::size_t> next = 0;
  parallel_for(thread_count(threads), threads, [&](std::size_t) {
    const DraftStore store = context.workspace().open_as_it_is(context.workspace().places().database,
                                                               DraftStore::Access::read_only);
    for (std::size_t index = next++; index < ids.size(); index = next++) {
      for (const auto& [path, bytes] : site.draft_files(ids[index], store, cards)) folder.write(path, bytes);
      progress.advance(1);
    }
  });
}

void explain_choices(Context& context, const Publication& site, ReplayChoice replays) {
  if (context.cards().empty()) {
    Context::note(
        "with no card catalogue the pages show little more than names; run \"ninthpick cards update\", then "
        "this again, to add images, colours, decks and Japanese");
  }
  if (replays == ReplayChoice::mine && site.draft_ids().empty())
    Context::warn(
        "none of these drafts is marked as yours, so there are no replays; import your logs with --mine");
}

ExitStatus write_site(Context& context, const SiteArguments& arguments) {
  if (arguments.folder.empty() || arguments.folder == "-")
    throw UsageError("a site is many files; give -o a folder");
  const PublicationOptions options = arguments.site.checked(context);
  const fs::path root = arguments.folder;
  SiteFolder folder(root);
  const Publication site(context.workspace(), options);
  refuse_foreign_files(context, site, folder, root);
  write_files(context, site, folder, options.request.threads);
  const SiteChanges changes = folder.finish();
  for (const std::string& path : changes.left) {
    Context::warn(
        fmt::format("{} is no longer of the site, but was changed since it was written, so it stays",
                    (root / path).string()));
  }
  Context::note(fmt::format("wrote {} ({} unchanged, {} removed); open {}, or copy the folder to a web host",
                            count_of(changes.written, "file"), with_commas(changes.unchanged),
                            with_commas(changes.removed), (root / site_paths::index).string()));
  explain_choices(context, site, options.request.replays);
  return ExitStatus::done;
}

}  // namespace

void add_site_command(Command& program) {
  Command command =
      program.subcommand("site", "Write the pick orders, replays and decks as a static web site");
  auto& arguments = command.runs(write_site);
  command.option("-o,--output DIR", arguments.folder, "The folder to fill; other files in it are left alone")
      .required();
  arguments.site.declare(command);
  command.example("ninthpick site -o public");
  command.example("ninthpick site -o public --set BFZ --set DSK");
  command.example(
      "ninthpick site -o public --replays mine --title 'Draft diary' --base-url https://example.org/");
}

}  // namespace ninthpick
