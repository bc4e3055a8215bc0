// Notices new and grown files by looking again, since a Windows drive under WSL sends no notifications.
#pragma once

#include <map>

#include "engine/import/input_files.hpp"

namespace ninthpick {

class FolderWatch {
 public:
  FolderWatch(std::vector<std::string> paths, std::filesystem::path database)
      : paths_(std::move(paths)), database_(std::move(database)) {}

  /// Everything at first; then the files whose size or time has changed, and the problems that are new.
  [[nodiscard]] InputFiles changes();

 private:
  using Stamp = std::pair<std::uintmax_t, std::filesystem::file_time_type>;

  std::vector<std::string> paths_;
  std::filesystem::path database_;
  std::map<std::string, Stamp> stamps_;
  InputFiles last_problems_;
};

}  // namespace ninthpick
