#include "app/output_file.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>
#include <random>

#include "app/context.hpp"
#include "app/platform.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace ninthpick {
namespace {

namespace fs = std::filesystem;

std::error_code write_bytes(const fs::path& path, std::string_view bytes) {
  errno = EIO;
  std::ofstream file(path, std::ios::binary);
  file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  file.close();
  return file ? std::error_code{} : std::error_code(errno, std::generic_category());
}

std::error_code replace(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  // Through any link, so that the link stays.
  const fs::path target = fs::weakly_canonical(fs::absolute(path), error);
  if (!error) fs::create_directories(target.parent_path(), error);
  if (error) return error;
  const fs::path draft = target.parent_path() / fmt::format(".ninthpick-{:08x}.tmp", std::random_device{}());
  error = write_bytes(draft, bytes);
  if (!error) {
    platform::sync_file(draft);
    fs::rename(draft, target, error);
  }
  std::error_code ignored;
  if (error) fs::remove(draft, ignored);
  return error;
}

}  // namespace

void write_output_file(const fs::path& path, std::string_view bytes) {
  if (path == "-") {
    Context::print(bytes);
    return;
  }
  std::error_code ignored;
  if (!path.has_filename() || fs::is_directory(path, ignored))
    throw Error(fmt::format("cannot write {}: it names no file; give a file's name, not a folder's",
                            excerpt(path.string())));
  // A device or a pipe is written to, never replaced.
  const std::error_code error = fs::is_other(path, ignored) ? write_bytes(path, bytes) : replace(path, bytes);
  if (error)
    throw Error(fmt::format("cannot write {}: {}; choose another path", path.string(), error.message()));
}

}  // namespace ninthpick
