#include "engine/import/watch/folder_watch.hpp"

#include <algorithm>
#include <utility>

namespace ninthpick {
namespace {

void keep_new(std::vector<Problem>& problems, std::vector<Problem>& last) {
  const std::vector<Problem> before = std::exchange(last, problems);
  std::erase_if(problems, [&](const Problem& problem) { return std::ranges::count(before, problem) > 0; });
}

}  // namespace

InputFiles FolderWatch::changes() {
  InputFiles found = find_input_files(paths_, database_);
  keep_new(found.warnings, last_problems_.warnings);
  keep_new(found.rejected, last_problems_.rejected);
  // The stamp is taken before the file is read, so a write in between shows as a change next time.
  std::erase_if(found.files, [&](const InputFile& file) {
    std::error_code ignored;
    const Stamp stamp{file.bytes, std::filesystem::last_write_time(file.path, ignored)};
    const auto [entry, added] = stamps_.try_emplace(file.path, stamp);
    return !added && std::exchange(entry->second, stamp) == stamp;
  });
  return found;
}

}  // namespace ninthpick
