// A scratch folder in which to run the real program, with a database and a catalogue of its own.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace ninthpick::test {

struct Run {
  int status = 0;  ///< 128 plus the signal, if one ended it.
  std::string out;
  std::string err;
};

/// The program while it runs. It is killed if nobody waits for it.
class Process {
 public:
  Process(int pid, std::filesystem::path files) : pid_(pid), files_(std::move(files)) {}
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void signal(int number) const;
  Run wait();

 private:
  int pid_;
  std::filesystem::path files_;
};

class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  [[nodiscard]] std::filesystem::path path(std::string_view relative) const {
    return root_ / "work" / relative;
  }
  std::filesystem::path write(std::string_view relative, std::string_view bytes) const;
  [[nodiscard]] std::string read(std::string_view relative) const;

  /// Runs in this folder, with NINTHPICK_HOME at path("home") and the database at path("ninthpick.db").
  Run run(const std::vector<std::string>& arguments, std::string_view input = {}) const;
  /// What a run prints. Throws, with its messages, if it fails.
  std::string output(const std::vector<std::string>& arguments) const;
  [[nodiscard]] Process start(const std::vector<std::string>& arguments, std::string_view input = {}) const;

  /// A command that runs the program, such as {"/usr/bin/env", "TZ=Asia/Tokyo"}; empty to run it directly.
  std::vector<std::string> launcher;

 private:
  std::filesystem::path root_;
};

}  // namespace ninthpick::test
