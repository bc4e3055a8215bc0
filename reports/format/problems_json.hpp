// What was wrong with some inputs, as every command's JSON lists it. This header is heavy: include it in
// source files only.
#pragma once

#include <span>

#include "core/support/error.hpp"
#include "reports/format/json_text.hpp"

namespace ninthpick {

[[nodiscard]] inline Json problems_json(std::span<const Problem> problems) {
  Json list = Json::array();
  for (const auto& [path, line, reason] : problems)
    list.push_back({{"path", path}, {"line", line > 0 ? Json(line) : Json()}, {"reason", reason}});
  return list;
}

}  // namespace ninthpick
