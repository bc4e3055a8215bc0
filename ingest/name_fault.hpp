// What no card's name can be, whichever format gives it. Such a name means that the file is damaged.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include "core/support/limits.hpp"

namespace ninthpick {

/// What is wrong with a trimmed name, as words to follow it: "is too long".
[[nodiscard]] inline std::optional<std::string_view> name_fault(std::string_view name) {
  constexpr unsigned char erase = 0x7F;
  if (name.size() > limits::name_bytes) return "is too long";
  if (std::ranges::any_of(name, [](unsigned char c) { return c < ' ' || c == erase; }))
    return "holds a control character";
  return std::nullopt;
}

}  // namespace ninthpick
