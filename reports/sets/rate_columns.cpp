#include "reports/sets/rate_columns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/decks/deck_colors.hpp"
#include "core/support/text.hpp"
#include "reports/format/fields_json.hpp"

namespace ninthpick {
namespace {

/// "2WW" for {2}{W}{W}, and "1(W/U)" for {1}{W/U}.
std::string short_cost(std::string_view cost) {
  std::string text;
  for (const auto piece : split(cost, '}')) {
    const auto open = std::min(piece.find('{'), piece.size());
    const auto symbol = piece.substr(std::min(open + 1, piece.size()));
    text += piece.substr(0, open);
    text += symbol.find('/') == std::string_view::npos ? std::string(symbol) : fmt::format("({})", symbol);
  }
  return text;
}

Tone tone_of(Colors colors) {
  constexpr std::array tones{Tone::strong, Tone::blue, Tone::magenta, Tone::red, Tone::green};
  if (colors.count() > 1) return Tone::yellow;
  for (const Color color : all_colors) {
    if (colors.has(color)) return tones.at(static_cast<std::size_t>(color));
  }
  return Tone::plain;
}

Tone tone_of(Rarity rarity) {
  constexpr std::array tones{Tone::plain,  Tone::faint, Tone::plain,  Tone::cyan,
                             Tone::yellow, Tone::red,   Tone::magenta};
  return tones.at(static_cast<std::size_t>(rarity));
}

/// The figure that orders the table.
Cell leading(const Cell& cell, bool thin) {
  return thin && !cell.shown().empty() ? cell.shown_as("~" + cell.shown()).in(Tone::faint)
                                       : cell.in(Tone::strong);
}

/// Pages have the card itself.
Fields card_fields(const CardRow& row, Language language) {
  const Card& card = row.card;
  const Colors colors = deck_colors(card);
  const std::string cost = card.mana_cost();
  const Cell cost_cell = Cell::text(cost).shown_as(short_cost(cost)).in(tone_of(colors));
  const Cell rarity = Cell::text(to_string(row.rarity)).in(tone_of(row.rarity));
  return {{"name", "Card", Cell::text(card.name_in(language)), in_json | in_csv},
          {"name_en", "", Cell::text(card.name_in(Language::english)), in_json},
          {"mana_cost", "Cost", cost_cell.when(card.has_rules()), in_json | in_csv},
          {"colors", "", Cell::text(colors.letters()).when(card.known())},
          {"rarity", "Rarity", rarity.when(row.rarity != Rarity::unknown), in_json | in_csv}};
}

Fields crowd_fields(const SetTable& table, const CardRow& row) {
  if (!table.crowd_drafts) return {};
  const auto crowd = row.rating ? row.rating->crowd : std::nullopt;
  const auto [rating, difference] = crowd.value_or(RowRating::Crowd{});
  const Tone tone = difference.low() > 0 ? Tone::green : difference.high() < 0 ? Tone::red : Tone::faint;
  const Cell shift = Cell::signed_number(difference.value, 2).in(tone);
  const Fields fields{
      {"crowd_rating", "Crowd", Cell::signed_number(rating, 2)},
      {"difference", "You", shift.shown_as((tone == Tone::faint ? "" : "*") + shift.shown())}};
  return known_if(crowd.has_value(), fields + bounds("difference", difference));
}

}  // namespace

Fields rating_fields(const CardRow& row) {
  const RowRating rating = row.rating.value_or(RowRating{});
  const Estimate& estimate = rating.estimate;
  const auto& [best, worst, grade] = rating.standing;
  const double margin = estimate.high() - estimate.value;
  return known_if(row.rating.has_value(),
                  {{"rating", "Rating", leading(Cell::signed_number(estimate.value, 2), row.thin)},
                   {"", "95%", Cell::figure(fmt::format("±{:.2f}", margin)).in(Tone::faint)},
                   {"margin", "", Cell::number(margin, 2), in_page},
                   {"rating_low", "", Cell::number(estimate.low(), 2)},
                   {"rating_high", "", Cell::number(estimate.high(), 2)},
                   {"grade", "Grade", Cell::text(grade).in(row.thin ? Tone::faint : Tone::strong)},
                   {"", "Ranks", Cell::figure(fmt::format("{}–{}", best, worst)).in(Tone::faint)},
                   {"rank_best", "", Cell::count(best)},
                   {"rank_worst", "", Cell::count(worst)},
                   {"choices", "Packs", Cell::count(rating.choices)}});
}

Fields count_fields(const CardRow& row, TableOrder order) {
  // Beside ratings, the raw counts would make the table too wide for a terminal, so they have no heading.
  const bool by_score = order == TableOrder::score;
  const Tone tone = row.thin ? Tone::faint : Tone::plain;
  const CardCounts& counts = row.counts;
  const Cell score = Cell::number(row.score, 1);
  return {
      {"times_passed", by_score ? "Passed" : "", Cell::count(counts.times_passed).in(tone), in_json | in_csv},
      {"expected_copies", "", Cell::number(row.expected_copies, 3), in_json},
      {"score", "Score", by_score ? leading(score, row.thin) : score.in(tone)},
      {"thin", "", Cell::flag(row.thin)},
      {"seen", by_score ? "Seen" : "", Cell::count(counts.seen).in(tone)},
      {"alsa", "ALSA", Cell::number(counts.alsa(), 2).in(tone)},
      {"taken", by_score ? "Taken" : "", Cell::count(counts.taken).in(tone)},
      {"ata", "ATA", Cell::number(counts.ata(), 2).in(tone)},
      {"wheel_rate", "Wheel", Cell::share(counts.wheel_rate()).in(tone)}};
}

Fields rate_fields(const SetTable& table, const CardRow& row, Language language) {
  return card_fields(row, language) + count_fields(row) + rating_fields(row) + crowd_fields(table, row);
}

const Json& figure_formats_json() {
  static const Json formats = formats_json(rating_fields({}) + count_fields({}));
  return formats;
}

Json rate_head_json(const SetTable& table, const std::vector<std::string>& filters) {
  Json json{{"set", text_or_null(table.set.name())}, {"drafts", table.drafts}, {"picks", table.picks}};
  add_origin(json, table.sources, filters);
  json["by"] = table.order == TableOrder::rating ? "rating" : "score";
  json["pair"] =
      table.pair ? Json{{"colors", table.pair->colors.letters()}, {"picks", table.pair->picks}} : Json();
  json["crowd_drafts"] = or_null(table.crowd_drafts);
  json["odds"] = to_string(table.odds);
  json["wheels"] = {{"lap", table.wheels.lap}, {"drafts_left_out", table.wheels.left_out}};
  json["list"] = table.list ? Json{{"cards", table.rows.size()},
                                   {"never_seen", table.list->never_seen},
                                   {"left_out", table.list->left_out}}
                            : Json();
  return json;
}

Table rate_table(const SetTable& table, const ShownRows& shown, Language language) {
  const auto fields_of = [&](const CardRow& row, std::size_t rank) {
    return Fields{{"rank", "#", Cell::count(rank).in(Tone::faint).when(table.ranks(row))}} +
           card_fields(row, language) +
           (table.order == TableOrder::rating ? led_by({"grade"}, rating_fields(row)) : Fields()) +
           crowd_fields(table, row) + led_by({"score", "thin"}, count_fields(row, table.order));
  };
  Table out(columns_of(fields_of({}, 0)));
  out.hide_empty_columns();
  std::size_t rank = shown.first_rank;
  for (const CardRow* row : shown.rows) out.add_row(cells_of(fields_of(*row, rank++)));
  return out;
}

}  // namespace ninthpick
