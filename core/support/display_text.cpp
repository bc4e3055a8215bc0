#include "core/support/display_text.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>

namespace ninthpick {
namespace {

constexpr utf8proc_int32_t replacement = 0xFFFD;
constexpr std::string_view replacement_bytes = "\xEF\xBF\xBD";

struct Letter {
  utf8proc_int32_t code;
  std::string_view bytes;
};

/// Takes the first letter off a text that is not empty. A broken byte reads as the replacement character.
Letter take_letter(std::string_view& text) {
  utf8proc_int32_t code = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &code);
  if (length <= 0) {
    text.remove_prefix(1);
    return {replacement, replacement_bytes};
  }
  const auto bytes = text.substr(0, static_cast<std::size_t>(length));
  text.remove_prefix(bytes.size());
  return {code, bytes};
}

bool breaks_line(utf8proc_int32_t code) {
  const auto category = utf8proc_category(code);
  return (code >= '\t' && code <= '\r') || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP;
}

bool steers_terminal(utf8proc_int32_t code) {
  const bool embedding = code >= 0x202A && code <= 0x202E;
  const bool isolate = code >= 0x2066 && code <= 0x2069;
  const bool direction_mark = code == 0x200E || code == 0x200F || code == 0x061C;
  return utf8proc_category(code) == UTF8PROC_CATEGORY_CC || embedding || isolate || direction_mark;
}

/// Moves the visible ASCII, tabs and line feeds at the start of `text` to the end of `result`.
void move_plain_start(std::string_view& text, std::string& result) {
  const auto plain = [](char c) { return (c >= ' ' && c <= '~') || c == '\n' || c == '\t'; };
  const auto length = static_cast<std::size_t>(std::ranges::find_if_not(text, plain) - text.begin());
  result += text.substr(0, length);
  text.remove_prefix(length);
}

/// The length of the code for a tone that starts the text; 0 if none does.
std::size_t tone_code_length(std::string_view text) {
  if (!text.starts_with("\x1b[")) return 0;
  for (const std::string_view code : {"0m", "1m", "2m", "31m", "32m", "33m", "34m", "35m", "36m"}) {
    if (text.substr(2).starts_with(code)) return 2 + code.size();
  }
  return 0;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const Letter letter = take_letter(text);
    if (breaks_line(letter.code)) {
      result += ' ';
    } else {
      result += steers_terminal(letter.code) ? replacement_bytes : letter.bytes;
    }
  }
  return result;
}

std::string printable_lines(std::string_view text, bool color) {
  std::string result;
  result.reserve(text.size());
  for (move_plain_start(text, result); !text.empty(); move_plain_start(text, result)) {
    const std::size_t kept = text.starts_with("\r\n") ? 2 : color ? tone_code_length(text) : 0;
    result += text.substr(0, kept);
    text.remove_prefix(kept);
    if (kept == 0) result += printable(take_letter(text).bytes);
  }
  return result;
}

std::string printable_json(std::string_view json) {
  std::string result;
  result.reserve(json.size());
  for (move_plain_start(json, result); !json.empty(); move_plain_start(json, result)) {
    const Letter letter = take_letter(json);
    if (steers_terminal(letter.code) || breaks_line(letter.code)) {
      result += fmt::format("\\u{:04x}", letter.code);
    } else {
      result += letter.bytes;
    }
  }
  return result;
}

std::string_view without_folder(std::string_view path) {
  return path.substr(path.find_last_of("/\\") + 1);
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) width += static_cast<std::size_t>(utf8proc_charwidth(take_letter(text).code));
  return width;
}

}  // namespace ninthpick
