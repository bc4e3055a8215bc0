#include "core/display_text.hpp"

#include <utf8proc.h>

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
  return utf8proc_category(code) == UTF8PROC_CATEGORY_CC || embedding || isolate;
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

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) width += static_cast<std::size_t>(utf8proc_charwidth(take_letter(text).code));
  return width;
}

}  // namespace ninthpick
