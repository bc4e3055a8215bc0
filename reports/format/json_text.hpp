// What every JSON report shares. This header is heavy: include it in source files only.
#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <string>
#include <string_view>

#include "core/support/display_text.hpp"

namespace ninthpick {

/// Keeps its fields in the order in which they were added.
using Json = nlohmann::ordered_json;

/// What is unknown is null.
template <class Value>
[[nodiscard]] Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json(nullptr);
}

[[nodiscard]] inline Json text_or_null(std::string_view text) {
  return text.empty() ? Json(nullptr) : Json(text);
}

/// Indented, with a final line break. Bytes that are not UTF-8, as a file's name may hold, become U+FFFD.
[[nodiscard]] inline std::string json_text(const Json& json) {
  return printable_json(json.dump(2, ' ', false, Json::error_handler_t::replace)) + '\n';
}

}  // namespace ninthpick
