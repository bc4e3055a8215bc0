#include "ingest/cards/arena_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/cards/card_facts.hpp"
#include "core/cards/set_codes.hpp"
#include "core/support/limits.hpp"
#include "core/support/text.hpp"
#include "ingest/cards/card_fields.hpp"
#include "ingest/decks/cells.hpp"
#include "ingest/input/text.hpp"
#include "ingest/name_fault.hpp"

namespace ninthpick {
namespace {

Colors colors_among(std::string_view letters) {
  Colors colors;
  for (const char& letter : letters) colors = colors | Colors::parse({&letter, 1}).value_or(Colors{});
  return colors;
}

struct ListHeader {
  std::vector<std::string> columns;
  char delimiter = ',';

  /// Empty if there is no such column.
  [[nodiscard]] std::string cell(const CellRow& row, std::string_view column) const {
    const auto index = static_cast<std::size_t>(std::ranges::find(columns, column) - columns.begin());
    return std::string(cell_at(row, index));
  }
};

/// A spreadsheet may have put a title or a "sep=" line above it, and changed the delimiter.
std::optional<ListHeader> read_list_header(LineReader& lines) {
  constexpr std::size_t last_header_line = 4;
  for (auto line = lines.next(); line && line->number <= last_header_line; line = lines.next()) {
    for (const char delimiter : {',', ';', '\t'}) {
      std::vector<std::string> columns = row_of(*line, delimiter).cells;
      for (std::string& column : columns) column = to_lower(trim(column));
      const auto has = [&](std::string_view name) { return std::ranges::count(columns, name) > 0; };
      if (has("id") && has("expansion") && has("name")) return ListHeader{std::move(columns), delimiter};
    }
  }
  return std::nullopt;
}

std::string with_replaced(std::string text, std::string_view from, std::string_view to) {
  if (const auto at = text.find(from); at != std::string::npos) text.replace(at, from.size(), to);
  return text;
}

/// A code that Arena gives to several sets stays.
std::string paper_code(const std::string& code) {
  const auto sets = sets_of_arena_code(code);
  return sets.size() == 1 ? std::string(sets.front()) : code;
}

std::optional<ArenaListing> listing_of(const ListHeader& header, const CellRow& row) {
  const auto cell = [&](std::string_view column) { return header.cell(row, column); };
  const auto id = parse_int(cell("id"));
  const std::string name = with_replaced(cell("name"), " /// ", " // ");
  if (row.cells.size() != header.columns.size() || !id || *id <= 0 || trim(name).empty() || name_fault(name))
    return std::nullopt;
  const double mana_value = parse_double(cell("mana_value")).value_or(0);
  Card card{.name = name,
            .layout = "normal",
            .mana_value = mana_value > 0 ? mana_value : 0,
            .color_identity = colors_among(cell("color_identity")),
            .faces = {{.name = name, .type_line = with_replaced(cell("types"), " - ", " — ")}},
            .printings = {{.set = paper_code(to_upper(cell("expansion"))),
                           .rarity = parse_rarity(cell("rarity")).value_or(Rarity::unknown),
                           .arena_id = id}},
            .outline = true};
  if (!has_type(card, "Land")) card.colors = card.faces.front().colors = card.color_identity;
  const std::string in_booster = to_lower(cell("is_booster"));
  return ArenaListing{std::move(card), in_booster == "true" || in_booster == "1"};
}

}  // namespace

bool looks_like_arena_list(ByteStream& input) {
  constexpr std::size_t sniffed_bytes = 1024;
  const std::string start = decode_text(std::string(input.peek(sniffed_bytes)));
  LineReader lines(start, input.name());
  return read_list_header(lines).has_value();
}

CardDataSummary read_arena_list(ByteStream& input, CardSink& sink) {
  const std::string text = decode_text(input.read_all(limits::text_file_bytes, "a list of Arena's cards"));
  LineReader lines(text, input.name());
  const ListHeader header = read_list_header(lines).value_or(ListHeader{});
  CardDataSummary summary;
  std::vector<std::size_t> bad_lines;
  while (const auto line = lines.next()) {
    const CellRow row = row_of(*line, header.delimiter);
    if (filled_columns(row).empty()) continue;
    if (to_lower(header.cell(row, "rarity")) == "token" || is_game_aid("", header.cell(row, "types")))
      continue;
    if (const auto listing = listing_of(header, row)) {
      sink.add_listing(*listing);
      ++summary.printings;
    } else {
      bad_lines.push_back(line->number);
    }
  }
  if (summary.printings == 0)
    throw InputError(input.name(), 0, "no row has a card's id and name; download cards.csv again");
  if (!bad_lines.empty()) {
    summary.warnings.push_back(
        {input.name(), bad_lines.front(),
         fmt::format("passed over {} without an id, a name or the header's {}, of which this is the first",
                     count_of(bad_lines.size(), "row"), count_of(header.columns.size(), "cell"))});
  }
  return summary;
}

}  // namespace ninthpick
