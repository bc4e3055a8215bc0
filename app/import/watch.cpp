#include "app/import/watch.hpp"

#include <fmt/core.h>

#include <chrono>
#include <thread>
#include <tuple>
#include <utility>

#include "app/import/folder_watch.hpp"
#include "app/import/log_followers.hpp"
#include "app/open_cards.hpp"
#include "app/open_store.hpp"
#include "app/platform/platform.hpp"
#include "core/support/text.hpp"
#include "ingest/input/byte_stream.hpp"

namespace ninthpick {
namespace {

void pause(double seconds) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
  while (!platform::interrupted() && std::chrono::steady_clock::now() < end) {
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
  }
}

std::filesystem::file_time_type time_of_catalogue(const Context& context) {
  std::error_code missing;
  return std::filesystem::last_write_time(context.catalogue_path(), missing);
}

void take_new_catalogue(Context& context, DraftStore& store) {
  const std::string before = context.cards().version();
  context.replace_cards(open_cards(context.catalogue_path()));
  if (context.cards().version() == before) return;
  place_drafts(store, context.cards());
  Context::note("the card catalogue has changed, and the drafts' cards and sets follow it");
}

}  // namespace

void watch_files(Context& context, const std::vector<std::string>& paths, double interval,
                 const std::function<void(InputFiles, DraftStore&)>& import) {
  for (const auto& path : paths) {
    if (path == "-") throw UsageError("--watch follows files and folders, not standard input");
    // Opening a path that is wrong throws, with the cause.
    if (!std::filesystem::exists(path)) std::ignore = open_file(path);
  }
  platform::catch_interrupts();
  auto catalogue_time = time_of_catalogue(context);
  DraftStore store = open_store(context, DraftStore::Access::create);
  FolderWatch folders(paths, context.database_path());
  LogFollowers followers;
  Context::note(fmt::format("watching {}; Ctrl-C stops", join(paths, ", ")));
  // One more look after Ctrl-C, so that the last pick is not left behind.
  for (bool last = false; !last; pause(interval)) {
    last = platform::interrupted();
    if (const auto time = time_of_catalogue(context); std::exchange(catalogue_time, time) != time)
      take_new_catalogue(context, store);
    InputFiles changes = folders.changes();
    const bool news = followers.follow(changes.files, context.cards());
    // Arena writes all through a match. A program that reads the reports gets one for each change; a person
    // is spared those that say nothing.
    const bool reported = !changes.files.empty() && context.settings().format != OutputFormat::table;
    if (news || reported || !changes.rejected.empty() || !changes.warnings.empty())
      import(std::move(changes), store);
  }
}

}  // namespace ninthpick
