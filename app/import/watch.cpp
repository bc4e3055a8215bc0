#include "app/import/watch.hpp"

#include <fmt/core.h>

#include <chrono>
#include <thread>
#include <tuple>

#include "app/import/folder_watch.hpp"
#include "app/open_store.hpp"
#include "app/platform.hpp"
#include "core/text.hpp"
#include "ingest/input/byte_stream.hpp"

namespace ninthpick {
namespace {

void pause(double seconds) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
  while (!platform::interrupted() && std::chrono::steady_clock::now() < end) {
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
  }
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
  DraftStore store = open_store(context, DraftStore::Access::create);
  FolderWatch folders(paths, context.database_path());
  Context::note(fmt::format("watching {}; Ctrl-C stops", join(paths, ", ")));
  // One more look after Ctrl-C, so that the last pick is not left behind.
  for (bool last = false; !last; pause(interval)) {
    last = platform::interrupted();
    InputFiles changes = folders.changes();
    if (changes.files.empty() && changes.rejected.empty() && changes.warnings.empty()) continue;
    import(std::move(changes), store);
  }
}

}  // namespace ninthpick
