#include "ingest/input/files_read.hpp"

#include <mutex>
#include <set>
#include <string>

namespace ninthpick {
namespace {

std::mutex paths_mutex;
std::set<std::string> paths_read;

}  // namespace

void record_file_read(const std::filesystem::path& path) {
  const std::scoped_lock lock(paths_mutex);
  paths_read.insert(path.string());
}

std::optional<std::filesystem::path> name_read_under(const std::filesystem::path& path) {
  std::error_code missing;
  if (!std::filesystem::is_regular_file(path, missing)) return std::nullopt;
  const std::scoped_lock lock(paths_mutex);
  for (const std::string& name : paths_read) {
    // The shell may have given a file as standard input.
    if (std::filesystem::equivalent(name == "-" ? "/dev/stdin" : name, path, missing))
      return name == "-" ? path : std::filesystem::path(name);
  }
  return std::nullopt;
}

}  // namespace ninthpick
