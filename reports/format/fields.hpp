// A row of a result, written once: each field with its key, its heading, its value and how that is shown. The
// JSON document, the pages' data, and the text, CSV and Markdown tables are all made from it.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <initializer_list>
#include <ranges>
#include <span>

#include "reports/format/table.hpp"

namespace ninthpick {

using Json = nlohmann::ordered_json;

/// The forms that hold a field under its key, as bits.
inline constexpr unsigned in_json = 1;
inline constexpr unsigned in_csv = 2;
inline constexpr unsigned in_page = 4;

struct Field {
  std::string key;      ///< Empty for what only people see. In JSON, "a.b" is b within a.
  std::string heading;  ///< Empty for what only scripts see.
  Cell cell;
  unsigned forms = in_json | in_csv | in_page;
};

using Fields = std::vector<Field>;
using FieldKeys = std::initializer_list<std::string_view>;

[[nodiscard]] Fields operator+(Fields first, Fields second);
/// The same fields, but all unknown unless `known`.
[[nodiscard]] Fields known_if(bool known, Fields fields);
[[nodiscard]] Fields only(FieldKeys keys, Fields fields);
/// With those fields first, for a table whose order is not the document's.
[[nodiscard]] Fields led_by(FieldKeys keys, Fields fields);

/// The ends of a figure's interval, as KEY_low and KEY_high.
template <class Interval>
[[nodiscard]] Fields bounds(const std::string& key, const Interval& interval) {
  return {{key + "_low", "", Cell::number(interval.low(), 2)},
          {key + "_high", "", Cell::number(interval.high(), 2)}};
}

[[nodiscard]] Json cell_json(const Cell& cell);
/// An object, in_json or in_page. To stay small, a page leaves out what is unknown, empty or false; and its
/// figures are rounded as the terminal rounds them, since a script would round some halves the other way.
[[nodiscard]] Json record_json(const Fields& fields, unsigned form = in_json);
/// For a page's table: the shape and decimals of each figure that has a heading, by key.
[[nodiscard]] Json formats_json(const Fields& fields);

[[nodiscard]] std::vector<Column> columns_of(const Fields& fields);
[[nodiscard]] std::vector<Cell> cells_of(Fields fields);

/// The rows have the same keys and headings.
[[nodiscard]] Table table_of(std::span<const Fields> rows);
/// `fields_of` gives the same keys and headings for every row. The columns are read off the blank one.
template <class Rows, class Describe>
[[nodiscard]] Table table_of(const Rows& rows, const Describe& fields_of,
                             const std::ranges::range_value_t<Rows>& blank = {}) {
  Table table(columns_of(fields_of(blank)));
  for (const auto& row : rows) table.add_row(cells_of(fields_of(row)));
  return table;
}

}  // namespace ninthpick
