#include "ingest/decks/sheet_layout.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/cards/card_name.hpp"
#include "core/support/text.hpp"
#include "ingest/decks/cells.hpp"
#include "ingest/decks/deck_line.hpp"

namespace ninthpick {
namespace {

/// Returns how well the row does as a header; 0 if it is none.
int read_header(const CellRow& row, SheetLayout& layout) {
  static const std::array<std::pair<std::size_t SheetLayout::*, RE2>, 6> titles{
      {{&SheetLayout::count,
        R"(count|quantity ?x?|qty\.?|amount|copies|枚数|anzahl|menge|cantidad|quantit[ea]|quantidade)"},
       {&SheetLayout::set, R"(set|(?:set|edition)[ _]?code|set id|edition|printing)"},
       {&SheetLayout::board, R"(board|section|zone)"},
       {&SheetLayout::categories, R"(categor(?:y|ies))"},
       {&SheetLayout::sideboarded, R"((?:is_)?side ?board(?:ed)?)"},
       {&SheetLayout::maybeboard, R"(maybe ?board)"}}};
  int known = 0;
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    const std::string title = fold_name(row.cells[i]);
    if (layout.name != no_column && title == fold_name(row.cells[layout.name])) layout.second_name = i;
    if (layout.name == no_column && is_name_title(title)) layout.name = i;
    for (const auto& [column, words] : titles) {
      if (layout.*column != no_column || !RE2::FullMatch(title, words)) continue;
      layout.*column = i;
      ++known;
    }
  }
  if (layout.name == no_column) return known > 1 ? 1 : 0;
  // Elsewhere in the row, these head the collector's number.
  static const RE2 number(R"(#|n|no\.?|num(?:ber)?)");
  if (layout.count == no_column && layout.name == 1 && RE2::FullMatch(fold_name(row.cells[0]), number))
    layout.count = 0;
  if (layout.count == no_column && row.cells.size() == 2 && RE2::FullMatch(fold_name(row.cells[1]), number))
    layout.count = 1;
  static const RE2 main(R"(main ?(?:deck|board)?|md)");
  static const RE2 side(R"(side ?(?:board)?|sb)");
  const auto column_of = [&](const RE2& title) {
    const auto found = std::ranges::find_if(
        row.cells, [&](const auto& cell) { return RE2::FullMatch(fold_name(cell), title); });
    return found == row.cells.end() ? no_column : static_cast<std::size_t>(found - row.cells.begin());
  };
  if (layout.count == no_column && column_of(main) != no_column) {
    layout.count = column_of(main);
    layout.side_count = column_of(side);
    layout.sideboarded = no_column;
  }
  return known + 2;
}

/// The row that names most columns, since a title or an export's details may stand above it.
std::optional<SheetLayout> layout_by_header(std::span<const Line> sample, std::string_view separators) {
  constexpr std::size_t most_rows_above = 12;
  static const RE2 counted_card(R"(\s*"?\d{1,3}x?"?[\s,;]+"?\pL.*)");
  std::optional<SheetLayout> best;
  std::pair<int, std::size_t> best_score;
  for (std::size_t i = 0; i < std::min(sample.size(), most_rows_above); ++i) {
    for (const char separator : separators) {
      const CellRow row = row_of(sample[i], separator);
      SheetLayout layout{.separator = separator, .first_row = i + 1, .width = row.cells.size()};
      const std::pair score(read_header(row, layout), layout.width);
      if (score.first == 0 || score <= best_score) continue;
      // With one column, a comma is part of a name.
      if (layout.width == 1) layout.separator = '\n';
      best = layout;
      best_score = score;
    }
    if (i > 0 && RE2::FullMatch(std::string(sample[i].text), counted_card)) break;
  }
  return best;
}

/// A table with no header is one whose separator parts most lines. Its columns are told by their counts.
SheetLayout layout_by_cells(std::span<const Line> sample, std::string_view separators) {
  const auto lines = static_cast<std::size_t>(std::ranges::count_if(
      sample, [](const Line& line) { return !trim(line.text).empty() && !is_typed(line); }));
  for (const char separator : separators) {
    std::size_t parted = 0;
    std::vector<SheetLayout> counted;
    for (const Line& line : sample) {
      const CellRow row = row_of(line, separator);
      if (is_typed(line) || row.cells.size() < 2) continue;
      const std::vector<std::size_t> filled = filled_columns(row);
      const auto is_count = [&](std::size_t i) { return count_in_cell(row.cells[filled[i]]).has_value(); };
      if (filled.size() > 1 && is_count(0) != is_count(1)) {
        counted.push_back({.separator = separator,
                           .name = filled[is_count(0) ? 1 : 0],
                           .count = filled[is_count(0) ? 0 : 1]});
      } else if (separator == ',' && filled.size() > 1 && (row.cells[1].starts_with(' ') || lines == 1)) {
        continue;  // "Boseiju, Who Endures"
      }
      ++parted;
    }
    if (2 * parted <= lines) continue;
    return counted.empty() || 3 * counted.size() < parted ? SheetLayout{.separator = separator}
                                                          : counted[counted.size() / 2];
  }
  return {};
}

}  // namespace

bool is_name_title(std::string_view cell) {
  static const RE2 title(
      R"((?:card[ _]?)?names?|cards?|カード名?|名前|nombre|nome?|kartenname|karte|cart[ae])");
  return RE2::FullMatch(fold_name(cell), title);
}

bool is_typed(const Line& line) {
  return line.text.find('|') != std::string_view::npos || line.text.find("\t#") != std::string_view::npos ||
         is_comment(trim(line.text));
}

SheetLayout layout_of_sheet(std::span<const Line> lines) {
  constexpr std::size_t sampled_lines = 40;
  static const RE2 excel_hint(R"re((?i)"?sep=([\t,;|])"?[\s,;]*)re");
  std::string separators = "\t;,";
  const std::size_t hints =
      !lines.empty() && RE2::FullMatch(std::string(lines.front().text), excel_hint, &separators) ? 1 : 0;
  const auto sample = lines.subspan(hints, std::min(lines.size() - hints, sampled_lines));
  const auto headed = layout_by_header(sample, separators);
  SheetLayout layout = headed ? *headed : layout_by_cells(sample, separators);
  layout.first_row += hints;
  return layout;
}

}  // namespace ninthpick
