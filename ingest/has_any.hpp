// Telling a format, a message or an event by the words in it.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

namespace ninthpick {

[[nodiscard]] inline bool has_any(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](auto word) { return text.find(word) != std::string_view::npos; });
}

}  // namespace ninthpick
