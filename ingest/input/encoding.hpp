// Conversion to UTF-8 by iconv, which the standard library has no match for.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ninthpick {

/// Nothing if the bytes are not valid in `encoding`. An unfinished last character is dropped.
[[nodiscard]] std::optional<std::string> convert_to_utf8(std::string_view bytes, const char* encoding);

}  // namespace ninthpick
