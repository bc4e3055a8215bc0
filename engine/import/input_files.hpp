// The files that the paths that a user gives stand for.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <vector>

#include "core/support/error.hpp"
#include "ingest/draft_receiver.hpp"

namespace ninthpick {

struct InputFile {
  std::string path;  ///< "-" is standard input.
  std::uintmax_t bytes = 0;
  /// For a log that is being followed: sends what is new in it, and the file is not opened.
  std::function<void(DraftReceiver&)> send_news;
};

struct InputFiles {
  std::vector<InputFile> files;
  std::vector<Problem> warnings;
  std::vector<Problem> rejected;
};

/// Folders are searched to any depth, and their files sorted by name. `database` and its journal are left
/// out.
[[nodiscard]] InputFiles find_input_files(std::span<const std::string> paths,
                                          const std::filesystem::path& database);

}  // namespace ninthpick
