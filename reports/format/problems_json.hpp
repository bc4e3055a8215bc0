// What was wrong with some inputs, as every command's JSON lists it. This header is heavy: include it in
// source files only.
#pragma once

#include <span>

#include "core/support/error.hpp"
#include "reports/format/json_text.hpp"

namespace ninthpick {

[[nodiscard]] inline Json problems_json(std::span<const Problem> problems) {
  Json list = Json::array();
  for (const Problem& problem : problems) {
    list.push_back({{"path", problem.path},
                    {"line", problem.line > 0 ? Json(problem.line) : Json()},
                    {"reason", problem.reason}});
  }
  return list;
}

}  // namespace ninthpick
