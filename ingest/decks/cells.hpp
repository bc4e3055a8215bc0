// The cells of a line that a spreadsheet saved.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "ingest/input/text.hpp"

namespace ninthpick {

struct CellRow {
  std::vector<std::string> cells;  ///< Without their quotes; not trimmed.
  Line line;                       ///< The first.
  bool open = false;               ///< The last cell's quote never closes.
};

/// Takes one row off the front of `lines`, which is several lines where a quoted cell has line breaks. Quotes
/// that do not enclose a whole cell are part of it, as in the name "Lifetime" Pass Holder.
[[nodiscard]] CellRow take_row(std::span<const Line>& lines, char separator);
/// The row of one line.
[[nodiscard]] CellRow row_of(const Line& line, char separator);

/// Trimmed; empty past the row's end.
[[nodiscard]] std::string_view cell_at(const CellRow& row, std::size_t column);
[[nodiscard]] std::vector<std::size_t> filled_columns(const CellRow& row);
/// From "2", "2x", or a whole number as a spreadsheet formats it: "2.0", "2,00", "2.0E+00".
[[nodiscard]] std::optional<int> count_in_cell(std::string_view cell);

}  // namespace ninthpick
