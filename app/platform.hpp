// All that the program asks of the operating system beyond the standard library. A port starts here.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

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

/// After this, the first Ctrl-C or SIGTERM only makes interrupted() true. A second one ends the program.
void catch_interrupts();
[[nodiscard]] bool interrupted();

}  // namespace ninthpick::platform
