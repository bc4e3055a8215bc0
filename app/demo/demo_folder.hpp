// The folder that the demo fills. It may hold the user's files too, so a list in it records what the demo
// wrote, and nothing else is ever replaced or removed.
#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <string>
#include <string_view>

namespace ninthpick {

/// Names are relative to the folder. Everything here throws Error rather than touch a file of the user's.
class DemoFolder {
 public:
  /// Sees each file that was claimed and never sealed, and throws if it has to be kept.
  using Veto = std::function<void(const std::filesystem::path&)>;

  /// Makes the folder if need be, and removes what the last run wrote: all of it, or none.
  DemoFolder(std::filesystem::path root, const Veto& veto);

  [[noreturn]] static void refuse(const std::filesystem::path& path, std::string_view cause);

  [[nodiscard]] const std::filesystem::path& root() const { return root_; }

  /// Reserves a name for a file that a command will write, and gives its path.
  std::filesystem::path claim(const std::string& name);
  /// Records a claimed file's contents. If they change afterwards, it counts as the user's.
  void seal(const std::string& name);
  /// Claims, writes and seals.
  std::filesystem::path write(const std::string& name, std::string_view bytes);

 private:
  void remove_last_run(const Veto& veto) const;
  void record(std::string_view digest, const std::string& name);

  std::filesystem::path root_;
  std::ofstream list_;
};

}  // namespace ninthpick
