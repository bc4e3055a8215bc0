#include "reports/sets/rate_columns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/decks/deck_colors.hpp"
#include "core/support/text.hpp"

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

/// A row's cells, each with its column.
struct Line {
  std::vector<Column> columns;
  std::vector<Cell> cells;

  void text(const char* heading, const char* key, Cell cell) {
    columns.push_back({heading, key});
    cells.push_back(std::move(cell));
  }
  void figure(const char* heading, const char* key, Cell cell) {
    text(heading, key, std::move(cell));
    columns.back().align = Align::right;
  }
};

/// The figure that orders the table.
Cell leading(const Cell& cell, bool thin) {
  return thin && !cell.shown().empty() ? cell.shown_as("~" + cell.shown()).in(Tone::faint)
                                       : cell.in(Tone::strong);
}

Cell signed_number(double value) {
  return Cell::number(value, 2).shown_as(std::abs(value) < 0.005 ? "0.00" : fmt::format("{:+.2f}", value));
}

Cell margin_of(const Estimate& estimate) {
  return Cell::text(fmt::format("±{:.2f}", estimate.high() - estimate.value)).in(Tone::faint);
}

void add_card(Line& line, const CardRow& row, Language language) {
  const Colors colors = deck_colors(row.card);
  const std::string cost = row.card.mana_cost();
  line.text("Card", "name", Cell::text(row.card.name_in(language)));
  line.text("Cost", "mana_cost", Cell::text(cost).shown_as(short_cost(cost)).in(tone_of(colors)));
  line.text("", "colors", Cell::text(colors.letters()));
  line.text(
      "Rarity", "rarity",
      row.rarity == Rarity::unknown ? Cell() : Cell::text(to_string(row.rarity)).in(tone_of(row.rarity)));
}

void add_rating(Line& line, const CardRow& row) {
  const RowRating rating = row.rating.value_or(RowRating{});
  const Standing& standing = rating.standing;
  const auto known = [&](const Cell& cell) { return row.rating ? cell : Cell(); };
  line.text("Grade", "grade", known(Cell::text(standing.grade).in(row.thin ? Tone::faint : Tone::strong)));
  line.figure("Rating", "rating", known(leading(signed_number(rating.estimate.value), row.thin)));
  line.figure("95%", "", known(margin_of(rating.estimate)));
  line.figure("", "rating_low", known(Cell::number(rating.estimate.low(), 2)));
  line.figure("", "rating_high", known(Cell::number(rating.estimate.high(), 2)));
  line.figure(
      "Ranks", "",
      known(Cell::text(fmt::format("{}–{}", standing.best_rank, standing.worst_rank)).in(Tone::faint)));
  line.figure("", "rank_best", known(Cell::count(standing.best_rank)));
  line.figure("", "rank_worst", known(Cell::count(standing.worst_rank)));
  line.figure("Packs", "choices", known(Cell::count(rating.choices)));
}

void add_crowd(Line& line, const CardRow& row) {
  const auto crowd = row.rating ? row.rating->crowd : std::nullopt;
  const Estimate difference = crowd ? crowd->difference : Estimate{};
  const auto known = [&](const Cell& cell) { return crowd ? cell : Cell(); };
  const Tone tone = difference.low() > 0 ? Tone::green : difference.high() < 0 ? Tone::red : Tone::faint;
  const Cell shift = signed_number(difference.value);
  line.figure("Crowd", "crowd_rating", crowd ? signed_number(crowd->rating) : Cell());
  line.figure("You", "difference",
              known(shift.shown_as((tone == Tone::faint ? "" : "*") + shift.shown()).in(tone)));
  line.figure("", "difference_low", known(Cell::number(difference.low(), 2)));
  line.figure("", "difference_high", known(Cell::number(difference.high(), 2)));
}

/// Beside ratings, the raw counts would make the table too wide for a terminal, so only CSV has them.
void add_counts(Line& line, const CardRow& row, bool by_score) {
  const Tone tone = row.thin ? Tone::faint : Tone::plain;
  const Cell score = Cell::number(row.score, 1);
  line.figure("Score", "score", by_score ? leading(score, row.thin) : score.in(tone));
  line.text("", "thin", Cell::flag(row.thin));
  line.figure(by_score ? "Passed" : "", "times_passed", Cell::count(row.counts.times_passed).in(tone));
  line.figure(by_score ? "Seen" : "", "seen", Cell::count(row.counts.seen).in(tone));
  line.figure("ALSA", "alsa", Cell::number(row.counts.alsa(), 2).in(tone));
  line.figure(by_score ? "Taken" : "", "taken", Cell::count(row.counts.taken).in(tone));
  line.figure("ATA", "ata", Cell::number(row.counts.ata(), 2).in(tone));
  line.figure("Wheel", "wheel_rate", Cell::share(row.counts.wheel_rate()).in(tone));
}

Line line_of(const SetTable& table, const CardRow& row, std::size_t rank, Language language) {
  const bool by_score = table.order == TableOrder::score;
  Line line;
  line.figure("#", "rank", table.ranks(row) ? Cell::count(rank).in(Tone::faint) : Cell());
  add_card(line, row, language);
  if (!by_score) add_rating(line, row);
  if (table.crowd_drafts) add_crowd(line, row);
  add_counts(line, row, by_score);
  return line;
}

}  // namespace

Table rate_table(const SetTable& table, const ShownRows& shown, Language language) {
  Table out(line_of(table, {}, 0, language).columns);
  out.hide_empty_columns();
  std::size_t rank = shown.first_rank;
  for (const CardRow* row : shown.rows) out.add_row(line_of(table, *row, rank++, language).cells);
  return out;
}

}  // namespace ninthpick
