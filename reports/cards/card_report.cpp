#include "reports/cards/card_report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/cards/card_facts.hpp"
#include "core/support/text.hpp"
#include "reports/format/json_text.hpp"
#include "reports/format/table.hpp"

namespace ninthpick {
namespace {

/// A basic land has hundreds, which would push the card off the screen.
constexpr std::size_t most_sets_shown = 12;

Json rarity_json(Rarity rarity) {
  return text_or_null(rarity == Rarity::unknown ? "" : to_string(rarity));
}

Json card_json(const Card& card, Language language) {
  Json faces = Json::array();
  for (const CardFace& face : card.faces) {
    faces.push_back({{"name", face.name},
                     {"mana_cost", face.mana_cost},
                     {"type_line", face.type_line},
                     {"text", face.text},
                     {"power", text_or_null(face.power)},
                     {"toughness", text_or_null(face.toughness)},
                     {"loyalty", text_or_null(face.loyalty)},
                     {"colors", face.colors.letters()},
                     {"name_ja", text_or_null(face.name_ja)},
                     {"type_line_ja", text_or_null(face.type_line_ja)},
                     {"text_ja", text_or_null(face.text_ja)}});
  }
  Json printings = Json::array();
  for (const Printing& printing : card.printings) {
    if (printing.set.empty()) continue;
    printings.push_back({{"set", printing.set},
                         {"number", text_or_null(printing.number)},
                         {"rarity", rarity_json(printing.rarity)},
                         {"scryfall_id", text_or_null(printing.scryfall_id)},
                         {"scryfall_id_ja", text_or_null(printing.scryfall_id_ja)},
                         {"arena_id", or_null(printing.arena_id)},
                         {"mtgo_id", or_null(printing.mtgo_id)}});
  }
  return {{"name", card.name_in(language)},
          {"name_en", card.name_in(Language::english)},
          {"name_ja", text_or_null(card.name_ja)},
          {"layout", text_or_null(card.layout)},
          {"mana_cost", card.mana_cost()},
          {"mana_value", card.mana_value},
          {"type_line", text_or_null(card.known() ? card.faces.front().type_line : "")},
          {"rarity", rarity_json(card.printings.empty() ? Rarity::unknown : card.printings.front().rarity)},
          {"colors", card.colors.letters()},
          {"color_identity", card.color_identity.letters()},
          {"faces", faces},
          {"printings", printings}};
}

std::string face_text(const CardFace& face, const OutputStyle& style) {
  const bool markdown = style.format == OutputFormat::markdown;
  const bool japanese = style.language == Language::japanese;
  const auto local = [&](const std::string& english, const std::string& translation) {
    return japanese && !translation.empty() ? translation : english;
  };
  const auto shown = [&](std::string_view text, Tone tone) {
    return markdown ? markdown_text(text) : paint(text, tone, style.color);
  };
  const bool renamed = !face.printed_name.empty();
  std::string text = (markdown ? "### " : "") +
                     shown(renamed ? face.printed_name : local(face.name, face.name_ja), Tone::strong);
  if (!face.mana_cost.empty()) text += "  " + shown(face.mana_cost, Tone::plain);
  const char* line_end = markdown ? "\n\n" : "\n";
  text += line_end;
  const auto add_line = [&](std::string_view line, Tone tone) {
    if (!line.empty()) text += shown(line, tone) + line_end;
  };
  if (renamed || !face.name_ja.empty()) add_line(japanese || renamed ? face.name : face.name_ja, Tone::faint);
  add_line(local(face.type_line, face.type_line_ja), Tone::cyan);
  const std::string rules = local(face.text, face.text_ja);
  for (const auto line : split(rules, '\n')) add_line(line, Tone::plain);
  if (!face.power.empty()) add_line(face.power + "/" + face.toughness, Tone::strong);
  if (!face.loyalty.empty()) add_line((japanese ? "忠誠度 " : "Loyalty ") + face.loyalty, Tone::strong);
  return markdown ? text : text + "\n";
}

Cell id_cell(std::optional<int> id) {
  return id ? Cell::text(std::to_string(*id)) : Cell();
}

std::string printings_table(const Card& card, const OutputStyle& style) {
  Table table({{.key = "name"},
               {.heading = "Set", .key = "set"},
               {.heading = "Number", .key = "number", .align = Align::right},
               {.heading = "Rarity", .key = "rarity"},
               {.heading = "Arena", .key = "arena_id", .align = Align::right},
               {.heading = "MTGO", .key = "mtgo_id", .align = Align::right},
               {.key = "scryfall_id"},
               {.key = "scryfall_id_ja"}});
  table.hide_empty_columns();
  const bool every = style.format == OutputFormat::csv;
  std::vector<std::string_view> sets;
  std::size_t left_out = 0;
  for (const Printing& printing : card.printings) {
    if (printing.set.empty()) continue;
    if (!every && (sets.size() == most_sets_shown || std::ranges::count(sets, printing.set) > 0)) {
      ++left_out;
      continue;
    }
    sets.emplace_back(printing.set);
    table.add_row({Cell::text(as_printed_on(card, printing).name_in(style.language)),
                   Cell::text(printing.set), Cell::text(printing.number),
                   printing.rarity == Rarity::unknown ? Cell() : Cell::text(to_string(printing.rarity)),
                   id_cell(printing.arena_id), id_cell(printing.mtgo_id), Cell::text(printing.scryfall_id),
                   Cell::text(printing.scryfall_id_ja)});
  }
  if (left_out > 0)
    table.add_note(fmt::format("And {}; --csv lists them all.", count_of(left_out, "more printing")));
  return sets.empty() && !every ? "" : table.render(style);
}

}  // namespace

std::string render_card(const Card& card, const OutputStyle& style) {
  if (style.format == OutputFormat::json) return json_text(card_json(card, style.language));
  std::string text;
  if (style.format != OutputFormat::csv) {
    for (const CardFace& face : card.faces) text += face_text(face, style);
    if (!card.known()) text = face_text({.name = card.name, .name_ja = card.name_ja}, style);
  }
  text += printings_table(card, style);
  if (text.ends_with("\n\n")) text.pop_back();
  return text;
}

}  // namespace ninthpick
