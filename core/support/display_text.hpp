// Text as a terminal shows it. Names come from other people's files, and a Japanese letter is two columns
// wide, so neither the bytes nor their number can be taken as they are.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ninthpick {

/// Valid UTF-8 on one line: tabs and line breaks become spaces, and control characters, marks that reverse
/// the direction of writing and broken bytes become U+FFFD.
[[nodiscard]] std::string printable(std::string_view text);

/// Lines of printable text: tabs and line ends stay. So do the program's own colour codes, if `color`.
[[nodiscard]] std::string printable_lines(std::string_view text, bool color = false);

/// The same JSON, with the characters that steer a terminal, and that JSON allows bare, written as escapes.
[[nodiscard]] std::string printable_json(std::string_view json);

/// A file's name without its folder, for text that is meant for others.
[[nodiscard]] std::string_view without_folder(std::string_view path);

/// The columns that printable text takes on a terminal.
[[nodiscard]] std::size_t display_width(std::string_view text);

}  // namespace ninthpick
