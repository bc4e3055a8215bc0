#include "engine/import/watch/watch.hpp"

#include <tuple>

#include "ingest/input/byte_stream.hpp"

namespace ninthpick {
namespace {

std::vector<std::string> existing(std::vector<std::string> paths) {
  for (const std::string& path : paths) {
    // Opening a path that is wrong throws, with the cause.
    if (!std::filesystem::exists(path)) std::ignore = open_file(path);
  }
  return paths;
}

}  // namespace

Watch::Watch(Workspace& workspace, const std::vector<std::string>& paths)
    : workspace_(workspace),
      folders_(existing(paths), workspace.places().database),
      store_(workspace.open(DraftStore::Access::create)) {}

Watch::Changes Watch::look() {
  if (workspace_.follow_catalogue()) {
    place_drafts(store_, workspace_.cards());
    workspace_.listener().note(
        {.reason = "the card catalogue has changed, and the drafts' cards and sets follow it"});
  }
  InputFiles inputs = folders_.changes();
  const bool news = followers_.follow(inputs.files, workspace_.cards()) || !inputs.rejected.empty() ||
                    !inputs.warnings.empty();
  return {std::move(inputs), news};
}

}  // namespace ninthpick
