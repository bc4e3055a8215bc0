// Pages ready to be sent, and the ones most lately asked for.
#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "core/support/text.hpp"

namespace ninthpick::server {

struct ServedFile {
  explicit ServedFile(std::string plain);

  std::string bytes;
  std::optional<std::string> gzip;
  std::string etag;
};

/// Safe on several threads.
class PageCache {
 public:
  explicit PageCache(std::size_t most_bytes) : most_bytes_(most_bytes) {}

  /// Null unless the path was kept with that version.
  [[nodiscard]] std::shared_ptr<const ServedFile> find(const std::string& path, const std::string& version);
  void keep(const std::string& path, std::string version, std::shared_ptr<const ServedFile> file);

 private:
  struct Entry {
    std::string path;
    std::string version;
    std::shared_ptr<const ServedFile> file;
  };
  using Entries = std::list<Entry>;

  void drop(Entries::iterator entry);

  std::size_t most_bytes_;
  std::mutex mutex_;
  Entries entries_;  ///< The latest used first.
  StringMap<Entries::iterator> by_path_;
  std::size_t bytes_ = 0;
};

}  // namespace ninthpick::server
