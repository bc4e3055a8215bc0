// The folder that `site` fills. It may hold the user's files too, so a list in it records what was written,
// and only a file that is still as it was written is ever replaced or removed.
//
// A file is listed before it is written, so a build that is killed leaves nothing that the next one disowns.
#pragma once

#include <filesystem>
#include <fstream>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <vector>

namespace ninthpick {

struct SiteChanges {
  std::size_t written = 0;
  std::size_t unchanged = 0;
  std::size_t removed = 0;
  std::vector<std::string> left;  ///< No longer of the site, but changed by the user.
};

/// Paths are from the folder, with forward slashes. Failures are Errors.
class SiteFolder {
 public:
  /// Changes nothing on disk.
  explicit SiteFolder(std::filesystem::path root);

  /// Whether something is at the path that an earlier build did not put there as it is, or that is an input.
  [[nodiscard]] bool is_foreign(const std::string& path);
  [[nodiscard]] bool holds(const std::string& path, std::string_view bytes);

  /// Leaves a file that has these bytes already untouched. Any thread may call it.
  void write(const std::string& path, std::string_view bytes);
  /// Removes what earlier builds wrote and this one did not.
  SiteChanges finish();

 private:
  /// Of the file as it was when first asked for; empty if it was no plain file.
  [[nodiscard]] std::string digest_on_disk(const std::string& path);
  void remove_stale(const std::string& path);
  /// A killed build leaves them on a disk that cannot hold a file without a name.
  void remove_scratch_files() const;

  std::filesystem::path root_;
  std::map<std::string, std::set<std::string>> earlier_;  ///< The digests that each path has had.
  std::mutex mutex_;                                      ///< Guards the rest.
  std::map<std::string, std::string> on_disk_;
  std::map<std::string, std::string> current_;
  std::ofstream list_;
  SiteChanges changes_;
};

}  // namespace ninthpick
