// What the documents share. This header is heavy: include it in source files only.
#pragma once

#include "reports/format/credit.hpp"
#include "reports/format/fields.hpp"
#include "reports/format/json_text.hpp"

namespace ninthpick {

/// An array with a record_json for each row.
template <class Rows, class Describe>
[[nodiscard]] Json records_json(const Rows& rows, const Describe& fields_of, unsigned form = in_json) {
  Json records = Json::array();
  for (const auto& row : rows) records.push_back(record_json(fields_of(row), form));
  return records;
}

/// `sources`, `credit` and `filters`.
inline void add_origin(Json& json, const std::vector<std::string>& draft_sources,
                       const std::vector<std::string>& filters) {
  json["sources"] = draft_sources;
  json["credit"] = text_or_null(data_credit(draft_sources));
  json["filters"] = filters;
}

}  // namespace ninthpick
