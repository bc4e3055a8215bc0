#include "app/demo/demo_folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

#include "core/support/error.hpp"
#include "core/support/sha256.hpp"

namespace ninthpick {
namespace {

namespace fs = std::filesystem;

// After its heading the list has lines of "DIGEST NAME", of which a name's last one counts. A line is written
// before its file is, so that a run that was stopped can be run again.
constexpr const char* list_name = ".ninthpick-demo";
constexpr std::string_view list_heading = "# The files that ninthpick demo wrote, and may replace.";
constexpr std::string_view any_contents = "*";

[[noreturn]] void cannot_write(const fs::path& path) {
  throw Error(fmt::format("cannot write {}; name another folder: ninthpick demo DIR", path.string()));
}

/// True of a broken link too.
bool is_taken(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

std::string digest_of(const fs::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return sha256_hex(bytes.view());
}

bool stays_inside(const fs::path& name) {
  return !name.empty() && !name.has_root_path() && std::find(name.begin(), name.end(), "..") == name.end();
}

}  // namespace

DemoFolder::DemoFolder(fs::path root, const Veto& veto) : root_(std::move(root)) {
  std::error_code error;
  fs::create_directories(root_, error);
  if (error) {
    throw Error(fmt::format("cannot make the folder {}: {}; name another: ninthpick demo DIR", root_.string(),
                            error.message()));
  }
  if (is_taken(root_ / list_name)) remove_last_run(veto);
  list_.open(root_ / list_name, std::ios::binary);
  if (!(list_ << list_heading << '\n' << std::flush)) cannot_write(root_ / list_name);
}

void DemoFolder::refuse(const fs::path& path, std::string_view cause) {
  throw Error(
      fmt::format("{} {}; move it away, or name another folder: ninthpick demo DIR", path.string(), cause));
}

fs::path DemoFolder::claim(const std::string& name) {
  fs::path path = root_ / name;
  if (is_taken(path)) refuse(path, "is in the way, and the demo did not write it");
  std::error_code error;
  fs::create_directories(path.parent_path(), error);
  if (error) cannot_write(path);
  record(any_contents, name);
  return path;
}

void DemoFolder::seal(const std::string& name) {
  record(digest_of(root_ / name), name);
}

fs::path DemoFolder::write(const std::string& name, std::string_view bytes) {
  fs::path path = claim(name);
  std::ofstream file(path, std::ios::binary);
  if (!(file << bytes << std::flush)) cannot_write(path);
  record(sha256_hex(bytes), name);
  return path;
}

void DemoFolder::remove_last_run(const Veto& veto) const {
  std::ifstream list(root_ / list_name, std::ios::binary);
  std::string line;
  if (!std::getline(list, line) || line != list_heading)
    refuse(root_ / list_name, "is not the demo's list of files");
  std::map<fs::path, std::string> written;
  for (std::string digest, name; list >> digest >> std::ws && std::getline(list, name);) {
    if (!stays_inside(name)) refuse(root_ / list_name, "names a file outside its folder");
    written[root_ / name] = digest;
  }
  std::erase_if(written, [](const auto& file) { return !is_taken(file.first); });
  for (const auto& [path, digest] : written) {
    if (!fs::is_regular_file(fs::symlink_status(path)) ||
        (digest != any_contents && digest != digest_of(path))) {
      refuse(path, "has changed since the demo wrote it");
    }
    if (digest == any_contents) veto(path);
  }
  for (const auto& [path, digest] : written) fs::remove(path);
}

void DemoFolder::record(std::string_view digest, const std::string& name) {
  if (!(list_ << digest << ' ' << name << '\n' << std::flush)) cannot_write(root_ / list_name);
}

}  // namespace ninthpick
