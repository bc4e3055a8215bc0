#include "ingest/seventeen_lands/layout.hpp"

#include <fmt/core.h>

#include <array>
#include <span>

#include "core/support/error.hpp"
#include "core/support/problem_kinds.hpp"
#include "ingest/has_any.hpp"
#include "ingest/input/text.hpp"
#include "ingest/name_fault.hpp"
#include "ingest/seventeen_lands/cells.hpp"

namespace ninthpick::seventeen_lands {
namespace {

constexpr std::string_view pack_prefix = "pack_card_";
constexpr std::string_view pool_prefix = "pool_";

constexpr std::size_t required_columns = 4;
constexpr std::array<std::pair<std::string_view, Field>, 12> named_columns{
    {{"draft_id", Field::draft_id},
     {"pack_number", Field::pack_number},
     {"pick_number", Field::pick_number},
     {"pick", Field::pick},
     {"pick_2", Field::second_pick},
     {"expansion", Field::expansion},
     {"event_type", Field::event_type},
     {"draft_time", Field::time},
     {"rank", Field::rank},
     {"user_rank", Field::rank},
     {"user_game_win_rate_bucket", Field::win_rate},
     {"user_match_win_rate_bucket", Field::win_rate}}};

/// Spreadsheets save with semicolons or tabs too.
char find_delimiter(std::string_view header) {
  return std::ranges::max({',', ';', '\t', '|'}, {}, [&](char c) { return std::ranges::count(header, c); });
}

std::vector<std::string> headings_of(std::string_view header) {
  const std::string text = decode_text(std::string(header) + "\n");
  std::vector<std::string> headings;
  for (Cells cells(std::string_view(text).substr(0, text.size() - 1), find_delimiter(header));
       !cells.at_end();) {
    headings.push_back(unescape(trim(cells.next())));
  }
  while (!headings.empty() && headings.back().empty()) headings.pop_back();
  return headings;
}

bool has_heading(const std::vector<std::string>& headings, std::string_view start) {
  return std::ranges::any_of(headings,
                             [&](const auto& heading) { return to_lower(heading).starts_with(start); });
}

void add_column(Layout& layout, const std::string& heading) {
  const std::string lower = to_lower(heading);
  for (const auto& [prefix, field] :
       {std::pair{pack_prefix, Field::pack_cards}, {pool_prefix, Field::pool_cards}}) {
    if (!lower.starts_with(prefix) || lower == prefix) continue;
    if (layout.segments.empty() || layout.segments.back().field != field) layout.segments.push_back({field});
    layout.segments.back().cards.push_back(
        layout.names->intern(trim(std::string_view(heading).substr(prefix.size()))));
    return;
  }
  const auto* named =
      std::ranges::find(named_columns, lower, [](const auto& column) { return column.first; });
  layout.segments.push_back({named != named_columns.end() ? named->second : Field::ignored});
}

}  // namespace

bool is_header(std::string_view line) {
  if (!has_any(to_lower(line), {"draft_id", pack_prefix})) return false;
  const auto headings = headings_of(line);
  return has_heading(headings, pack_prefix) ||
         (has_heading(headings, "draft_id") &&
          (has_heading(headings, "event_type") || has_heading(headings, "pick_number")));
}

Layout read_layout(std::string_view header, const std::string& path, std::size_t line) {
  Layout layout{.delimiter = find_delimiter(header), .headings = headings_of(header)};
  if (!has_heading(layout.headings, pack_prefix)) {
    const char* kind = has_heading(layout.headings, "user_turn_")
                           ? "replay_data file, which holds games' turns"
                       : has_heading(layout.headings, "opening_hand_")
                           ? "game_data file, which holds games"
                           : "file without pack_card_ columns, so it holds no packs";
    throw InputError(path, line,
                     fmt::format("is a 17Lands {} and not picks; import the set's draft_data file", kind),
                     kinds::bad_log);
  }
  for (const auto& heading : layout.headings) {
    if (const auto fault = name_fault(heading)) {
      throw InputError(quoting(
          {path, line, fmt::format("the column's name {{}} {}; check the header and its quotes", *fault),
           kinds::bad_log},
          {{heading, "(withheld)"}}));
    }
    add_column(layout, heading);
  }
  for (const auto& [name, field] : std::span(named_columns).first(required_columns)) {
    const auto count = std::ranges::count(layout.segments, field, &Segment::field);
    if (count == 1) continue;
    throw InputError(path, line,
                     fmt::format("has {} \"{}\" column; use the file as 17Lands publishes it",
                                 count == 0 ? "no" : "more than one", name),
                     kinds::bad_log);
  }
  return layout;
}

}  // namespace ninthpick::seventeen_lands
