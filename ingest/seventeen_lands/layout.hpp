// Where things are in a 17Lands file's rows. Columns are found by name, since the layout has changed.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/drafts/name_table.hpp"

namespace ninthpick::seventeen_lands {

/// What a column holds.
enum class Field : std::uint8_t {
  draft_id,
  pack_number,
  pick_number,
  pick,
  second_pick,
  expansion,
  event_type,
  time,
  rank,
  win_rate,
  ignored,
  pack_cards,
  pool_cards
};

inline constexpr std::size_t text_fields = static_cast<std::size_t>(Field::ignored) + 1;

/// One column, or a run of neighbouring columns that count cards.
struct Segment {
  Field field = Field::ignored;
  std::vector<NameId> cards;
};

struct Layout {
  char delimiter = ',';
  std::vector<std::string> headings;
  std::vector<Segment> segments;
  std::shared_ptr<NameTable> names = std::make_shared<NameTable>();
};

/// Whether the line is the header of one of 17Lands' data sets, of drafts or not.
[[nodiscard]] bool is_header(std::string_view line);
/// Throws InputError if the file is not of drafts, or lacks a column.
[[nodiscard]] Layout read_layout(std::string_view header, const std::string& path, std::size_t line);

}  // namespace ninthpick::seventeen_lands
