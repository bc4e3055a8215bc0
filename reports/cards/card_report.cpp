#include "reports/cards/card_report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/cards/card_facts.hpp"
#include "core/support/text.hpp"
#include "reports/cards/card_json.hpp"
#include "reports/format/fields_json.hpp"

namespace ninthpick {
namespace {

/// A basic land has hundreds, which would push the card off the screen.
constexpr std::size_t most_sets_shown = 12;

std::string_view known_rarity(Rarity rarity) {
  return rarity == Rarity::unknown ? "" : to_string(rarity);
}

Fields printing_fields(const Printing& printing) {
  return {{"set", "Set", Cell::text(printing.set)},
          {"number", "Number", Cell::figure(printing.number).when(!printing.number.empty())},
          {"rarity", "Rarity", Cell::known_text(known_rarity(printing.rarity))},
          {"scryfall_id", "", Cell::known_text(printing.scryfall_id)},
          {"scryfall_id_ja", "", Cell::known_text(printing.scryfall_id_ja)},
          {"arena_id", "Arena", Cell::label(printing.arena_id)},
          {"mtgo_id", "MTGO", Cell::label(printing.mtgo_id)}};
}

Json card_json(const Card& card, Language language) {
  Json printings = Json::array();
  for (const Printing& printing : card.printings) {
    if (!printing.set.empty()) printings.push_back(record_json(printing_fields(printing)));
  }
  return {{"name", card.name_in(language)},
          {"name_en", card.name_in(Language::english)},
          {"name_ja", text_or_null(card.name_ja)},
          {"layout", text_or_null(card.layout)},
          {"mana_cost", card.mana_cost()},
          {"mana_value", card.mana_value},
          {"type_line", text_or_null(card.known() ? card.faces.front().type_line : "")},
          {"rarity", text_or_null(card.printings.empty() ? "" : known_rarity(card.printings.front().rarity))},
          {"colors", card.colors.letters()},
          {"color_identity", card.color_identity.letters()},
          {"faces", records_json(card.faces, face_fields)},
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

std::string printings_table(const Card& card, const OutputStyle& style) {
  const auto fields_of = [&](const Printing& printing) {
    return Fields{{"name", "", Cell::text(as_printed_on(card, printing).name_in(style.language))}} +
           led_by({"set", "number", "rarity", "arena_id", "mtgo_id"}, printing_fields(printing));
  };
  Table table(columns_of(fields_of({})));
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
    table.add_row(cells_of(fields_of(printing)));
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
