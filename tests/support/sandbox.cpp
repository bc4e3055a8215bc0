#include "tests/support/sandbox.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "tests/support/paths.hpp"

namespace ninthpick::test {
namespace {

namespace fs = std::filesystem;

void write_file(const fs::path& path, std::string_view bytes) {
  fs::create_directories(path.parent_path());
  std::ofstream(path, std::ios::binary).write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
}

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  for (std::size_t i = 0; i < strings.size(); ++i) pointers[i] = strings[i].data();
  return pointers;
}

}  // namespace

Process::~Process() {
  if (pid_ == 0) return;
  signal(SIGKILL);
  waitpid(pid_, nullptr, 0);
}

void Process::signal(int number) const {
  if (pid_ != 0) kill(pid_, number);
}

Run Process::wait() {
  int status = 0;
  waitpid(pid_, &status, 0);
  pid_ = 0;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(files_ / "out"),
          read_file(files_ / "err")};
}

Sandbox::Sandbox() {
  std::string pattern = (fs::temp_directory_path() / "ninthpick-test-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  root_ = pattern;
  fs::create_directory(path(""));
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

fs::path Sandbox::write(std::string_view relative, std::string_view bytes) const {
  write_file(path(relative), bytes);
  return path(relative);
}

std::string Sandbox::read(std::string_view relative) const {
  return read_file(path(relative));
}

Run Sandbox::run(const std::vector<std::string>& arguments, std::string_view input) const {
  return start(arguments, input).wait();
}

std::string Sandbox::output(const std::vector<std::string>& arguments) const {
  Run result = run(arguments);
  if (result.status != 0)
    throw std::runtime_error("exit " + std::to_string(result.status) + ": " + result.err);
  return std::move(result.out);
}

Process Sandbox::start(const std::vector<std::string>& arguments, std::string_view input) const {
  static std::atomic<int> runs = 0;
  const fs::path files = root_ / std::to_string(++runs);
  write_file(files / "in", input);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, (files / "in").c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (files / "out").c_str(), O_WRONLY | O_CREAT,
                                   0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (files / "err").c_str(), O_WRONLY | O_CREAT,
                                   0600);
  posix_spawn_file_actions_addchdir_np(&actions, path("").c_str());

  std::vector<std::string> words = launcher;
  words.push_back(program().string());
  words.insert(words.end(), arguments.begin(), arguments.end());
  // Only the sanitizers' options are inherited: no proxy, no locale, and none of the developer's own
  // databases.
  std::vector<std::string> variables{"NINTHPICK_HOME=" + path("home").string(), "HOME=" + path("").string()};
  for (const char* name : {"ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"}) {
    if (const char* value = std::getenv(name)) variables.push_back(std::string(name) + "=" + value);
  }
  pid_t pid = 0;
  const int error = posix_spawn(&pid, words[0].c_str(), &actions, nullptr, pointers_to(words).data(),
                                pointers_to(variables).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::runtime_error("cannot start " + words[0]);
  return {pid, files};
}

}  // namespace ninthpick::test
