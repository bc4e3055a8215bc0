// An Arena log that is read as it grows, from where the last look stopped.
//
// The file is not held open between looks, since on Windows that would keep Arena from renaming it. So the
// bytes already read are what tells the same log, under any name, from a new one.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "ingest/arena/growing_log.hpp"

namespace ninthpick {

class FollowedLog {
 public:
  explicit FollowedLog(const std::string& path) : path_(path), log_(path) {}

  /// Reads what was added. False if the file is gone or is another log; then this one has ended, with its
  /// last lines read from where Arena moved it.
  [[nodiscard]] bool catch_up();
  [[nodiscard]] arena::GrowingLog& log() { return log_; }

 private:
  /// False, with nothing read, unless `file` goes on from what was read before.
  bool read_on(const std::filesystem::path& file);

  std::filesystem::path path_;
  arena::GrowingLog log_;
  std::uintmax_t bytes_read_ = 0;
  std::string first_bytes_;
  std::string last_bytes_;
};

}  // namespace ninthpick
