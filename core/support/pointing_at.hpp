// An error in an expression that someone typed, shown with a caret under the fault.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ninthpick {

/// The cause, then the text (or the part of it that is near) with a caret under the byte at `offset`.
[[nodiscard]] std::string pointing_at(std::string_view text, std::size_t offset, std::string_view cause);

}  // namespace ninthpick
