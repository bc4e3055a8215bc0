// Fields that the JSON reports about picks share. This header is heavy: include it in source files only.
#pragma once

#include <string>
#include <vector>

#include "ratings/counts/standings.hpp"
#include "reports/format/credit.hpp"
#include "reports/format/json_text.hpp"

namespace ninthpick {

/// `sources`, `credit` and `filters`.
inline void add_origin(Json& json, const std::vector<std::string>& draft_sources,
                       const std::vector<std::string>& filters) {
  json["sources"] = draft_sources;
  json["credit"] = text_or_null(data_credit(draft_sources));
  json["filters"] = filters;
}

/// The field, and the ends of its interval as FIELD_low and FIELD_high; all null unless it is known.
inline void add_estimate(Json& json, const std::string& field, const Estimate& estimate, bool known = true) {
  json[field] = known ? Json(estimate.value) : Json();
  json[field + "_low"] = known ? Json(estimate.low()) : Json();
  json[field + "_high"] = known ? Json(estimate.high()) : Json();
}

}  // namespace ninthpick
