// The files that the paths on a command line stand for.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

#include "core/error.hpp"

namespace ninthpick {

struct InputFile {
  std::string path;  ///< "-" is standard input.
  std::uintmax_t bytes = 0;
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
