// A goal's terms, which `deck goal`, `deck compare` and `deck tune` give alike. This header is heavy: include
// it in source files only.
#pragma once

#include "reports/format/json_text.hpp"
#include "sim/goal/goal_rules.hpp"

namespace ninthpick {

[[nodiscard]] inline Json goal_rules_json(const GoalRules& rules) {
  return {{"goal", rules.goal.text},
          {"turns", rules.turns},
          {"hand_size", rules.opening_cards},
          {"redraw_unless", rules.redraw_unless ? Json(rules.redraw_unless->text) : Json()}};
}

}  // namespace ninthpick
