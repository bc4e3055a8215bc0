// Whether a list is a table, and if so what parts its cells and which column holds what.
#pragma once

#include <span>
#include <string>

#include "ingest/input/text.hpp"

namespace ninthpick {

inline constexpr std::size_t no_column = std::string::npos;

struct SheetLayout {
  char separator = '\n';  ///< Which no line has, for text of one column.
  std::size_t first_row = 0;
  std::size_t width = 0;  ///< The header's; 0 without one.
  std::size_t name = no_column;
  std::size_t second_name = no_column;  ///< Another column of the same title.
  std::size_t count = no_column;
  std::size_t side_count = no_column;  ///< Beside a count that is headed "Main".
  std::size_t set = no_column;
  std::size_t board = no_column;        ///< CubeCobra's "mainboard".
  std::size_t categories = no_column;   ///< Archidekt's.
  std::size_t sideboarded = no_column;  ///< MTGO's Yes or No.
  std::size_t maybeboard = no_column;   ///< CubeCobra's true or false.
};

[[nodiscard]] SheetLayout layout_of_sheet(std::span<const Line> lines);

/// Whether the cell heads a column of cards' names.
[[nodiscard]] bool is_name_title(std::string_view cell);
/// A definition, a comment or a tag, which may be lined up with tabs and is no table's row.
[[nodiscard]] bool is_typed(const Line& line);

}  // namespace ninthpick
