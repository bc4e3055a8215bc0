#include "reports/format/fields.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <iterator>
#include <type_traits>

#include "reports/format/json_text.hpp"

namespace ninthpick {
namespace {

Json value_json(const Cell::Value& value) {
  const auto convert = []<class Type>(const Type& known) {
    if constexpr (std::is_same_v<Type, std::monostate>) {
      return Json();
    } else {
      return Json(known);
    }
  };
  return std::visit(convert, value);
}

Json& place_of_key(Json& record, const std::string& key) {
  if (key.find('.') == std::string::npos) return record[key];
  std::string path = '/' + key;
  std::ranges::replace(path, '.', '/');
  return record[Json::json_pointer(path)];
}

bool among(FieldKeys keys, const Field& field) {
  return std::ranges::find(keys, field.key) != keys.end();
}

}  // namespace

Fields operator+(Fields first, Fields second) {
  first.insert(first.end(), std::move_iterator(second.begin()), std::move_iterator(second.end()));
  return first;
}

Fields known_if(bool known, Fields fields) {
  if (known) return fields;
  for (Field& field : fields) field.cell = field.cell.when(false);
  return fields;
}

Fields only(FieldKeys keys, Fields fields) {
  std::erase_if(fields, [&](const Field& field) { return !among(keys, field); });
  return fields;
}

Fields led_by(FieldKeys keys, Fields fields) {
  std::ranges::stable_partition(fields, [&](const Field& field) { return among(keys, field); });
  return fields;
}

Json cell_json(const Cell& cell) {
  if (!cell.low()) return value_json(cell.value());
  return {{cell.shape() == Cell::Shape::share ? "p" : "value", value_json(cell.value())},
          {"low", or_null(cell.low())},
          {"high", or_null(cell.high())}};
}

Json record_json(const Fields& fields, unsigned form) {
  Json record = Json::object();
  for (const Field& field : fields) {
    if (field.key.empty() || (field.forms & form) == 0) continue;
    Json value = form == in_page ? value_json(field.cell.as_printed()) : cell_json(field.cell);
    const bool absent = value.is_null() || (value.is_boolean() && !value.get<bool>()) ||
                        (value.is_string() && value.get_ref<const std::string&>().empty());
    if (form != in_page || !absent) place_of_key(record, field.key) = std::move(value);
  }
  return record;
}

Json formats_json(const Fields& fields) {
  constexpr std::array shapes{"words", "figure", "count", "number", "signed", "share"};
  Json formats = Json::object();
  for (const auto& [key, heading, cell, forms] : fields) {
    if (!heading.empty() && cell.shape() >= Cell::Shape::count)
      formats[key] = Json::array({shapes.at(static_cast<std::size_t>(cell.shape())), cell.decimals()});
  }
  return formats;
}

std::vector<Column> columns_of(const Fields& fields) {
  std::vector<Column> columns;
  for (const auto& [key, heading, cell, forms] : fields) {
    columns.push_back({heading, (forms & in_csv) != 0 ? key : "",
                       cell.shape() == Cell::Shape::words ? Align::left : Align::right});
  }
  return columns;
}

std::vector<Cell> cells_of(Fields fields) {
  std::vector<Cell> cells;
  cells.reserve(fields.size());
  for (Field& field : fields) cells.push_back(std::move(field.cell));
  return cells;
}

Table table_of(std::span<const Fields> rows) {
  return table_of(rows, std::identity(), rows.empty() ? Fields() : rows.front());
}

}  // namespace ninthpick
