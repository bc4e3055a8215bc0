#include "ingest/decks/cells.hpp"

#include <algorithm>
#include <cmath>

#include "core/cards/card_name.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

/// Adds the text up to the closing quote to `cell`, and gives what follows that; nothing if none closes.
std::optional<std::string_view> take_quoted(std::string_view text, std::string& cell) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"' && !text.substr(++i).starts_with('"')) return text.substr(i);
    cell += text[i];
  }
  return std::nullopt;
}

}  // namespace

CellRow take_row(std::span<const Line>& lines, char separator) {
  CellRow row{.line = lines.front()};
  std::string_view rest = lines.front().text;
  lines = lines.subspan(1);
  const auto up_to_separator = [&] { return rest.substr(0, rest.find(separator)); };
  for (;; rest.remove_prefix(1)) {
    std::string& cell = row.cells.emplace_back();
    const std::size_t start = std::min(rest.find_first_not_of(' '), rest.size());
    if (rest.substr(start).starts_with('"')) {
      auto after = take_quoted(rest.substr(start + 1), cell);
      for (; !after && !lines.empty(); lines = lines.subspan(1))
        after = take_quoted(lines.front().text, cell += '\n');
      row.open = !after;
      if (row.open) return row;
      rest = *after;
      if (!trim(up_to_separator()).empty()) cell.insert(0, 1, '"').push_back('"');
    }
    cell += up_to_separator();
    rest.remove_prefix(up_to_separator().size());
    if (rest.empty()) return row;
  }
}

CellRow row_of(const Line& line, char separator) {
  std::span<const Line> alone(&line, 1);
  return take_row(alone, separator);
}

std::string_view cell_at(const CellRow& row, std::size_t column) {
  return column < row.cells.size() ? trim(row.cells[column]) : "";
}

std::vector<std::size_t> filled_columns(const CellRow& row) {
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    if (!cell_at(row, i).empty()) columns.push_back(i);
  }
  return columns;
}

std::optional<int> count_in_cell(std::string_view cell) {
  constexpr double most = 1e6;
  std::string text = fold_name(cell);
  std::erase(text, 'x');
  std::ranges::replace(text, ',', '.');
  const auto number = parse_double(text);
  if (!number || !(std::abs(*number) <= most) || std::floor(*number) != *number) return std::nullopt;
  return static_cast<int>(*number);
}

}  // namespace ninthpick
