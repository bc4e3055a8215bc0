#include "app/platform.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>

namespace ninthpick::platform {
namespace {

std::atomic<bool> interrupt_seen = false;

int descriptor(Stream stream) {
  return stream == Stream::output ? STDOUT_FILENO : STDERR_FILENO;
}

void on_interrupt(int signal) {
  interrupt_seen = true;
  std::signal(signal, SIG_DFL);
}

}  // namespace

std::optional<std::string> environment(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

std::filesystem::path data_folder() {
  if (const auto folder = environment("XDG_DATA_HOME")) return *folder;
  const std::filesystem::path home = environment("HOME").value_or(".");
#ifdef __APPLE__
  return home / "Library" / "Application Support";
#else
  return home / ".local" / "share";
#endif
}

bool is_terminal(Stream stream) {
  return isatty(descriptor(stream)) == 1 && environment("TERM") != "dumb";
}

bool wants_color(Stream stream) {
  return is_terminal(stream) && !environment("NO_COLOR");
}

int terminal_columns(Stream stream) {
  constexpr int usual_columns = 80;
  winsize size{};
  return ioctl(descriptor(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : usual_columns;
}

void sync_file(const std::filesystem::path& path) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return;
  fsync(file);
  close(file);
}

void catch_interrupts() {
  std::signal(SIGINT, on_interrupt);
  std::signal(SIGTERM, on_interrupt);
}

bool interrupted() {
  return interrupt_seen;
}

}  // namespace ninthpick::platform
