#include "ingest/decks/sheet_rows.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "core/cards/card_name.hpp"
#include "core/support/text.hpp"
#include "ingest/decks/cells.hpp"
#include "ingest/decks/sheet_layout.hpp"
#include "ingest/decks/zones.hpp"

namespace ninthpick {
namespace {

class SheetReader {
 public:
  SheetReader(const SheetLayout& layout, const CardLookup& cards, ListEntries& list)
      : layout_(layout), cards_(cards), list_(list) {}

  std::vector<ListRow> read(std::span<const Line> lines) {
    std::vector<ListRow> rows;
    const bool table = layout_.separator != '\n';
    while (!lines.empty()) {
      const Line& line = lines.front();
      if (table && (layout_.width > 0 || !is_typed(line))) {
        add_lines(take_row(lines, layout_.separator), rows);
        continue;
      }
      const CellRow alone = row_of(line, '\n');
      rows.push_back(
          {.text = std::string(alone.open ? trim(line.text) : cell_at(alone, 0)), .line = line.number});
      lines = lines.subspan(1);
    }
    return rows;
  }

 private:
  void add_lines(CellRow row, std::vector<ListRow>& rows) {
    if (layout_.side_count == no_column || cell_at(row, layout_.name).empty()) {
      rows.push_back(written_as_line(std::move(row)));
      return;
    }
    mend_name(row);
    row.cells.resize(std::max(row.cells.size(), layout_.width));
    for (const auto& [column, zone] :
         {std::pair(layout_.count, Zone::main), {layout_.side_count, Zone::sideboard}}) {
      if (cell_at(row, column).empty() || cell_at(row, column) == "0") continue;
      row.cells[layout_.count] = std::string(row.cells[column]);
      rows.emplace_back(written_as_line(row)).zone = zone;
    }
  }

  ListRow written_as_line(CellRow row) {
    const std::size_t line = row.line.number;
    if (row.open)
      throw InputError(list_.path, line, "a quote opens here and never closes; export the list again");
    mend_name(row);
    const std::vector<std::size_t> filled = filled_columns(row);
    if (filled.empty()) return {.line = line};
    const std::string first(cell_at(row, filled.front()));
    // A heading, a total or a title, in whichever column.
    if (is_total(first) || is_total(cell_at(row, layout_.name))) return {.text = "#", .line = line};
    if (zone_of_heading(first) && (filled.size() == 1 || filled.front() == layout_.count))
      return {.text = first, .line = line};
    if (layout_.width == 0 && filled.size() == 1 && !count_in_cell(first))
      return {.text = first, .line = line};
    if (layout_.name == no_column) {
      warn_once(line,
                "only the first column was read; a first row such as \"Count,Name\" says what each holds");
      return {.text = first, .line = line, .zone = zone_in_spare_cells(row)};
    }
    const std::string name(cell_at(row, layout_.name));
    if (is_name_title(name)) return {.text = "#", .line = line};
    if (name.empty()) {
      // A sum stands alone in its row.
      if (filled.size() > 1) warn_once(line, "this row has no name, and was left out");
      return {.text = "#", .line = line};
    }
    const std::optional<std::string> count = count_before_name(row);
    if (!count) return {.text = "#", .line = line};
    started_ = true;
    if (has_second_card(row))
      warn_once(line, "only the first column of cards was read; put all the cards in one column");
    return {.text = *count + name,
            .line = line,
            .zone = zone_of(row),
            .set = to_upper(cell_at(row, layout_.set))};
  }

  /// As where the sideboard stands beside the deck.
  [[nodiscard]] bool has_second_card(const CellRow& row) const {
    if (layout_.width > 0) return !cell_at(row, layout_.second_name).empty();
    const std::vector<std::size_t> filled = filled_columns(row);
    return filled.size() > 3 &&
           count_in_cell(row.cells[filled[2]]).has_value() !=
               count_in_cell(row.cells[filled[3]]).has_value() &&
           (cards_.find(row.cells[filled[2]]) || cards_.find(row.cells[filled[3]]));
  }

  static bool is_total(std::string_view cell) {
    static const RE2 total(R"((?:grand |sub)?total:?|summ?e?|合計)");
    return RE2::FullMatch(fold_name(cell), total);
  }

  /// Joins what a comma without quotes has cut: 1,Boseiju, Who Endures.
  void mend_name(CellRow& row) const {
    const std::size_t name = layout_.name;
    if (layout_.separator != ',' || name == no_column) return;
    while (row.cells.size() > std::max({layout_.width, name + 1, std::size_t{2}}) &&
           row.cells[name + 1].starts_with(' ') && (layout_.width > 0 || !row.cells[name].starts_with(' '))) {
      const std::string_view next = cell_at(row, name + 1);
      if (next.empty() || count_in_cell(next) || zone_named(next)) return;
      row.cells[name] += ',' + row.cells[name + 1];
      row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(name) + 1);
    }
  }

  /// "2 ", or empty for an empty cell. Nothing if the row is a title.
  std::optional<std::string> count_before_name(const CellRow& row) {
    const std::string_view cell = cell_at(row, layout_.count);
    if (cell.empty() && layout_.count != no_column && list_.kind == ListKind::deck &&
        cards_.find(cell_at(row, layout_.name)))
      warn_once(row.line.number, "a row with no count was read as one copy");
    if (cell.empty()) return "";
    // The number beside a cube's name may as well be its mana value.
    const bool ignored = list_.kind == ListKind::cube && layout_.width == 0;
    if (const auto count = count_in_cell(cell)) return fmt::format("{} ", ignored ? 1 : *count);
    if (!started_ && layout_.width == 0 && !cards_.find(cell_at(row, layout_.name))) {
      list_.warnings.push_back(
          {list_.path, row.line.number,
           fmt::format("{} is no count, so this row was taken for a title", excerpt(cell))});
      return std::nullopt;
    }
    throw InputError(list_.path, row.line.number,
                     fmt::format("{} is no count; write a whole number in that column", excerpt(cell)));
  }

  [[nodiscard]] bool says_yes(const CellRow& row, std::size_t column) const {
    // Excel translates TRUE and FALSE.
    static const RE2 yes(R"((?:true|yes|y|x|1|wahr|vrai|verdadero|verdadeiro|vero|waar|истина)\.?)");
    static const RE2 no(R"((?:false|no|n|0|-|falsch|faux|falso|onwaar|ложь|)\.?)");
    const std::string word = fold_name(cell_at(row, column));
    if (RE2::FullMatch(word, no)) return false;
    if (RE2::FullMatch(word, yes)) return true;
    throw InputError(
        list_.path, row.line.number,
        fmt::format("{} does not say whether this card is in the {}; write true or false in that column",
                    excerpt(cell_at(row, column)),
                    column == layout_.maybeboard ? "maybeboard" : "sideboard"));
  }

  static Zone zone_in_spare_cells(const CellRow& row) {
    for (const std::string& cell : row.cells) {
      if (const auto zone = zone_named(cell)) return *zone;
    }
    return Zone::unstated;
  }

  Zone zone_of(const CellRow& row) {
    if (layout_.width == 0) return zone_in_spare_cells(row);
    if (says_yes(row, layout_.maybeboard)) return Zone::left_out;
    if (says_yes(row, layout_.sideboarded)) return Zone::sideboard;
    const Zone filed = zone_of_categories(cell_at(row, layout_.categories));
    if (filed != Zone::unstated) return filed;
    const std::string_view board = cell_at(row, layout_.board);
    if (board.empty()) return layout_.sideboarded == no_column ? Zone::unstated : Zone::main;
    // Scryfall's sections of a deck are "lands" and "nonlands".
    const auto zone = equal_ignoring_case(board, "nonlands") ? Zone::main : zone_of_heading(board);
    if (!zone)
      warn_once(row.line.number, fmt::format("the cards of the board {} were left out", excerpt(board)));
    return zone == Zone::unstated ? Zone::main : zone.value_or(Zone::left_out);
  }

  void warn_once(std::size_t line, std::string reason) {
    constexpr std::size_t most_warnings = 20;
    if (list_.warnings.size() < most_warnings &&
        std::ranges::count(list_.warnings, reason, &Problem::reason) == 0)
      list_.warnings.push_back({list_.path, line, std::move(reason)});
  }

  SheetLayout layout_;
  const CardLookup& cards_;
  ListEntries& list_;
  bool started_ = false;  ///< A card's row has been read.
};

}  // namespace

std::vector<ListRow> rows_of_list(std::string_view text, const CardLookup& cards, ListEntries& list) {
  std::vector<Line> lines;
  LineReader reader(text, list.path);
  while (const auto line = reader.next()) lines.push_back(*line);
  const SheetLayout layout = layout_of_sheet(lines);
  if (layout.width > 0 && layout.name == no_column)
    throw InputError(list.path, layout.first_row, "this table has no column of cards; head one \"Name\"");
  return SheetReader(layout, cards, list).read(std::span(lines).subspan(layout.first_row));
}

}  // namespace ninthpick
