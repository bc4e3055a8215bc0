#include "ingest/cards/arena_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/cards/card_facts.hpp"
#include "core/support/limits.hpp"
#include "core/support/text.hpp"
#include "ingest/cards/card_fields.hpp"
#include "ingest/input/text.hpp"
#include "ingest/name_fault.hpp"
#include "ingest/seventeen_lands/cells.hpp"

namespace ninthpick {
namespace {

Colors colors_among(std::string_view letters) {
  Colors colors;
  for (const char& letter : letters) colors = colors | Colors::parse({&letter, 1}).value_or(Colors{});
  return colors;
}

using ListRow = std::vector<std::string>;

ListRow list_row(std::string_view line, char delimiter) {
  ListRow row;
  for (seventeen_lands::Cells cells(line, delimiter); !cells.at_end();)
    row.push_back(seventeen_lands::unescape(cells.next()));
  return row;
}

struct ListHeader {
  ListRow columns;
  char delimiter = ',';

  /// Empty if there is no such column.
  [[nodiscard]] std::string cell(const ListRow& row, std::string_view column) const {
    const auto index = static_cast<std::size_t>(std::ranges::find(columns, column) - columns.begin());
    return index < row.size() ? row[index] : "";
  }
};

/// A spreadsheet may have put a title or a "sep=" line above it, and changed the delimiter.
std::optional<ListHeader> read_list_header(LineReader& lines) {
  constexpr std::size_t last_header_line = 4;
  for (auto line = lines.next(); line && line->number <= last_header_line; line = lines.next()) {
    for (const char delimiter : {',', ';', '\t'}) {
      ListRow columns = list_row(to_lower(line->text), delimiter);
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

/// Arena has codes of its own for two sets.
std::string paper_code(const std::string& code) {
  if (code == "DAR") return "DOM";
  return code == "CONF" ? "CON" : code;
}

std::optional<ArenaListing> listing_of(const ListHeader& header, const ListRow& row) {
  const auto cell = [&](std::string_view column) { return header.cell(row, column); };
  const auto id = parse_int(cell("id"));
  const std::string name = with_replaced(cell("name"), " /// ", " // ");
  if (row.size() != header.columns.size() || !id || *id <= 0 || trim(name).empty() || name_fault(name))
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
    const ListRow row = list_row(line->text, header.delimiter);
    if (std::ranges::all_of(row, [](const std::string& cell) { return cell.empty(); })) continue;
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
