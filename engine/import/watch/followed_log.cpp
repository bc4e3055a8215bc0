#include "engine/import/watch/followed_log.hpp"

#include <algorithm>
#include <fstream>

namespace ninthpick {
namespace {

/// At each end of what was read: many lines, with their times and their requests' ids.
constexpr std::size_t remembered_bytes = 16384;
constexpr std::size_t bytes_a_read = 65536;

std::string_view read_some(std::istream& file, std::string& buffer, std::size_t count) {
  file.read(buffer.data(), static_cast<std::streamsize>(count));
  return std::string_view(buffer).substr(0, static_cast<std::size_t>(file.gcount()));
}

}  // namespace

bool FollowedLog::catch_up() {
  namespace fs = std::filesystem;
  if (read_on(path_)) return true;
  // Player.log becomes Player-prev.log.
  const std::string stem = path_.stem().string();
  std::error_code error;
  for (fs::directory_iterator other(fs::absolute(path_, error).parent_path(), error);
       bytes_read_ > 0 && !error && other != fs::directory_iterator(); other.increment(error)) {
    std::error_code ignored;
    if (other->path().filename().string().starts_with(stem) && other->is_regular_file(ignored) &&
        read_on(other->path())) {
      break;
    }
  }
  log_.end();
  return false;
}

bool FollowedLog::read_on(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  std::string buffer(bytes_a_read, '\0');
  if (!stream || read_some(stream, buffer, first_bytes_.size()) != first_bytes_) return false;
  stream.seekg(static_cast<std::streamoff>(bytes_read_ - last_bytes_.size()));
  if (read_some(stream, buffer, last_bytes_.size()) != last_bytes_) return false;
  while (stream) {
    const std::string_view added = read_some(stream, buffer, buffer.size());
    log_.add(added);
    bytes_read_ += added.size();
    first_bytes_ += added.substr(0, remembered_bytes - first_bytes_.size());
    last_bytes_ += added;
    last_bytes_.erase(0, last_bytes_.size() - std::min(last_bytes_.size(), remembered_bytes));
  }
  log_.pause();
  return true;
}

}  // namespace ninthpick
