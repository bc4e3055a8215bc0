// All that the program asks of the operating system beyond the standard library. A port starts here.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ninthpick::platform {

enum class Stream : std::uint8_t { output, error };

/// Nothing if the variable is unset or empty.
[[nodiscard]] std::optional<std::string> environment(const char* name);
/// Where programs keep a user's data: $XDG_DATA_HOME or ~/.local/share on Linux.
[[nodiscard]] std::filesystem::path data_folder();

[[nodiscard]] bool is_terminal(Stream stream);
/// On a terminal, unless NO_COLOR is set.
[[nodiscard]] bool wants_color(Stream stream);
[[nodiscard]] int terminal_columns(Stream stream);

/// Waits until the file's bytes are on the disk.
void sync_file(const std::filesystem::path& path);
/// Writes a file that has no name until it is whole, and then takes the place of `path`. An old file there
/// is replaced in one step by way of the free name `elsewhere`, if that is on the same disk, and else is
/// missing for an instant. False if it cannot be done, as on systems other than Linux.
[[nodiscard]] bool write_unnamed_then_link(const std::filesystem::path& path, std::string_view bytes,
                                           const std::filesystem::path& elsewhere);

/// After this, the first Ctrl-C or SIGTERM only makes interrupted() true. A second one ends the program.
void catch_interrupts();
[[nodiscard]] bool interrupted();

/// From the system's source for keys. At most 256 bytes.
[[nodiscard]] std::string secure_random_bytes(std::size_t count);

/// Lets a server start again at once on its port, but never beside another.
void keep_port_exclusive(int listener);
/// Lets a crowd of clients wait to be accepted.
void lengthen_backlog(int listener);

/// An accepted connection. No call waits longer than it is told to.
class Socket {
 public:
  explicit Socket(int descriptor) : descriptor_(descriptor) {}
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket();

  [[nodiscard]] int descriptor() const { return descriptor_; }
  /// In digits; empty if the peer has gone.
  [[nodiscard]] std::string peer_address() const;
  /// These say how many bytes moved: 0 once the connection is over, and nothing if the time ran out.
  [[nodiscard]] std::optional<std::size_t> receive(std::span<char> buffer,
                                                   std::chrono::milliseconds wait) const;
  [[nodiscard]] std::optional<std::size_t> send(std::string_view bytes, std::chrono::milliseconds wait) const;
  void end_sending() const;

 private:
  int descriptor_;
};

/// What one subscriber holds: an IPv4 address, or the first half of an IPv6 one. Other text stays as it is.
[[nodiscard]] std::string subscriber_of(const std::string& address);

}  // namespace ninthpick::platform
