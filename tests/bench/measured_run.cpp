#include "tests/bench/measured_run.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdlib>
#include <stdexcept>

#include "tests/support/paths.hpp"

namespace ninthpick::test {

MeasuredRun measure(const Sandbox& box, const std::vector<std::string>& arguments) {
  return measure_other(box, program().string(), arguments);
}

MeasuredRun measure_other(const Sandbox& box, const std::string& executable,
                          const std::vector<std::string>& arguments) {
  std::vector<std::string> words{"time", "-f", "%M", "-o", box.path("peak").string(), executable};
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> argv(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();
  std::string home = "NINTHPICK_HOME=" + box.path("home").string();
  std::string database = "NINTHPICK_DB=" + box.path("ninthpick.db").string();
  const char* inherited = std::getenv("PATH");
  std::string path = std::string("PATH=") + (inherited != nullptr ? inherited : "");
  const std::array<char*, 4> environment{home.data(), database.data(), path.data(), nullptr};

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, box.path("out").c_str(),
                                   O_WRONLY | O_CREAT | O_TRUNC, 0600);
  const auto start = std::chrono::steady_clock::now();
  pid_t pid = 0;
  const int error = posix_spawnp(&pid, argv[0], &actions, nullptr, argv.data(), environment.data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::runtime_error("cannot start GNU time; install it");
  int status = 0;
  waitpid(pid, &status, 0);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  if (status != 0) throw std::runtime_error(executable + " " + arguments.at(0) + " failed");
  return {box.read("out"), taken.count(), std::stod(box.read("peak")) / 1024};
}

}  // namespace ninthpick::test
