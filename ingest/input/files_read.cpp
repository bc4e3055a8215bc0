#include "ingest/input/files_read.hpp"

#include <mutex>
#include <set>
#include <string>

namespace ninthpick {
namespace {

struct FilesRead {
  std::mutex mutex;
  std::set<std::string> paths;
};

FilesRead& files_read() {
  static FilesRead files;
  return files;
}

}  // namespace

void record_file_read(const std::filesystem::path& path) {
  FilesRead& files = files_read();
  const std::scoped_lock lock(files.mutex);
  files.paths.insert(path.string());
}

std::optional<std::filesystem::path> name_read_under(const std::filesystem::path& path) {
  std::error_code missing;
  if (!std::filesystem::is_regular_file(path, missing)) return std::nullopt;
  FilesRead& files = files_read();
  const std::scoped_lock lock(files.mutex);
  for (const std::string& name : files.paths) {
    // The shell may have given a file as standard input.
    if (std::filesystem::equivalent(name == "-" ? "/dev/stdin" : name, path, missing))
      return name == "-" ? path : std::filesystem::path(name);
  }
  return std::nullopt;
}

}  // namespace ninthpick
