#include "reports/duels/league_report.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/support/text.hpp"
#include "reports/duels/duel_notes.hpp"
#include "reports/format/credit.hpp"

namespace ninthpick {
namespace {

using duel::Band;

constexpr std::string_view score_note = "A score counts a win as 1, and a draw or a stall as a half.";
/// By Band::Place.
constexpr std::array<std::string_view, 3> place_names{"within", "below", "above"};
constexpr std::array place_tones{Tone::plain, Tone::red, Tone::green};

std::size_t place_of(const Proportion& score, const Band& band) {
  return static_cast<std::size_t>(band.place_of(score.p));
}

std::string in_words(const Band& band) {
  return fmt::format("{:g}% to {:g}%", 100 * band.low, 100 * band.high);
}

Json standing_json(const duel::Standing& standing) {
  const auto rate = [&](const Proportion& share) { return standing.games() == 0 ? Json() : json_of(share); };
  Json json{{"games_played", standing.games()}, {"score", rate(standing.score())}};
  for (const auto outcome : duel::all_outcomes) json[to_string(outcome)] = rate(standing.rate(outcome));
  return json;
}

Json verdict_json(const duel::Standing& standing, const Band& band) {
  Json json = standing_json(standing);
  const Proportion score = standing.score();
  json["flag"] =
      band.place_of(score.p) == Band::Place::within ? Json() : Json(place_names[place_of(score, band)]);
  json["clearly_outside"] = band.excludes(score);
  return json;
}

Json run_json(std::uint64_t seed, std::uint64_t games, const Band& band) {
  return {{"seed", seed}, {"games", games}, {"band", {{"low", band.low}, {"high", band.high}}}};
}

/// For add_standing(). People are shown `outcomes`; CSV has them all.
void add_standing_columns(std::vector<Column>& columns, bool outcomes) {
  const auto heading = [&](const char* text) { return outcomes ? text : ""; };
  columns.insert(columns.end(), {{heading("Games"), "games_played", Align::right},
                                 {"Score", "score", Align::right},
                                 {"", "score_low"},
                                 {"", "score_high"},
                                 {heading("Win"), "win", Align::right},
                                 {heading("Loss"), "loss", Align::right},
                                 {"", "draw"},
                                 {"Stall", "stall", Align::right},
                                 {"Flag", "flag"},
                                 {"", "clearly_outside"}});
  add_coverage_columns(columns);
}

void add_standing(std::vector<Cell>& cells, const duel::Standing& standing, const Band& band,
                  const duel::Coverage& coverage) {
  const bool played = standing.games() > 0;
  const auto known = [&](Cell cell) { return played ? std::move(cell) : Cell(); };
  const Proportion score = standing.score();
  const std::size_t place = place_of(score, band);
  cells.insert(cells.end(), {Cell::count(standing.games()), known(cell_of(score).in(place_tones[place])),
                             known(Cell::share(score.low)), known(Cell::share(score.high))});
  for (const auto outcome : duel::all_outcomes)
    cells.push_back(known(Cell::share(standing.rate(outcome).p, 1)));
  const Cell flag =
      Cell::text(place_names[place])
          .shown_as(fmt::format("{} {}", band.excludes(score) ? "clearly" : "perhaps", place_names[place]))
          .in(place_tones[place]);
  cells.insert(cells.end(), {band.place_of(score.p) == Band::Place::within ? Cell() : known(flag),
                             known(Cell::flag(band.excludes(score)))});
  add_coverage_cells(cells, coverage);
}

std::string flag_note(const Band& band) {
  return fmt::format("A score outside {} is flagged: \"clearly\" if its whole interval is outside too.",
                     in_words(band));
}

std::string_view credit_of(const LeagueSetting& setting) {
  std::vector<std::string> sources;
  for (const auto& deck : setting.decks) sources.push_back(deck->sim.source);
  return data_credit(sources);
}

std::string league_json(const LeagueSetting& setting, const RunResult<duel::LeagueTotals>& result) {
  Json json = run_json(setting.seed, result.games, setting.band);
  json.update(terms_json(setting.terms));
  for (std::size_t row = 0; row < setting.decks.size(); ++row) {
    Json deck = duel_deck_json(*setting.decks[row], setting.style.language);
    deck.update(verdict_json(result.totals.overall[row], setting.band));
    json["decks"].push_back(std::move(deck));
    Json cells = Json::array();
    for (std::size_t column = 0; column < setting.decks.size(); ++column)
      cells.push_back(column == row ? Json() : standing_json(result.totals.of(row, column)));
    json["matrix"].push_back(std::move(cells));
  }
  json["field"] = nullptr;
  json["credit"] = text_or_null(credit_of(setting));
  return json_text(json);
}

/// The decks of a field that have the same colours.
struct ColorRow {
  Colors colors;
  std::size_t decks = 0;
  double share = 0;
  duel::Standing standing;

  [[nodiscard]] std::string name() const { return colors.empty() ? "C" : colors.letters(); }
};

/// The most drafted first.
std::vector<ColorRow> color_rows(const duel::Field& field, const duel::FieldTotals& totals) {
  std::map<unsigned, std::size_t> counts;
  for (const duel::FieldDeck& entry : field.decks) ++counts[entry.colors.bits()];
  std::vector<ColorRow> rows;
  for (const auto& [bits, decks] : counts) {
    const auto played = totals.by_colors.find(bits);
    rows.push_back({Colors::from_bits(bits), decks,
                    static_cast<double>(decks) / static_cast<double>(field.decks.size()),
                    played == totals.by_colors.end() ? duel::Standing() : played->second});
  }
  std::ranges::stable_sort(rows, std::greater{}, &ColorRow::decks);
  return rows;
}

std::string field_league_json(const DuelSetting& setting, const Band& band,
                              const RunResult<duel::FieldTotals>& result) {
  Json json = run_json(setting.seed, result.games, band);
  json.update(verdict_json(result.totals.overall, band));
  for (const ColorRow& row : color_rows(*setting.field, result.totals)) {
    Json pair{{"colors", row.name()}, {"decks", row.decks}, {"share", row.share}};
    pair.update(standing_json(row.standing));
    json["by_colors"].push_back(std::move(pair));
  }
  json.update(terms_json(setting.terms));
  json["decks"] = Json::array({duel_deck_json(setting.deck, setting.style.language)});
  json["field"] = field_json(*setting.field);
  json["credit"] = text_or_null(setting.credit());
  return json_text(json);
}

}  // namespace

std::string league_report(const LeagueSetting& setting, const RunResult<duel::LeagueTotals>& result) {
  if (setting.style.format == OutputFormat::json) return league_json(setting, result);
  const std::size_t size = setting.decks.size();
  std::vector<Column> columns{{"#", "number", Align::right}, {"Deck", "deck"}};
  for (std::size_t deck = 1; deck <= size; ++deck)
    columns.push_back({fmt::format("v {}", deck), fmt::format("against_{}", deck), Align::right});
  add_standing_columns(columns, false);
  Table table(std::move(columns));
  table.add_heading(
      fmt::format("A round robin of {}: each row's score against each column", count_of(size, "deck")));
  table.add_heading(terms_line(setting.terms));
  table.add_heading(duel_caveat);

  double margin = 0;
  for (std::size_t row = 0; row < size; ++row) {
    const duel::DuelDeck& deck = *setting.decks[row];
    const Cell name = Cell::text(deck.sim.name);
    std::vector cells{Cell::count(row + 1),
                      deck.sim.suggested ? name.shown_as(deck.sim.name + " (suggested)") : name};
    for (std::size_t column = 0; column < size; ++column) {
      if (column == row) {
        cells.push_back(Cell().shown_as("-"));
        continue;
      }
      const Proportion score = result.totals.of(row, column).score();
      margin = std::max({margin, score.high - score.p, score.p - score.low});
      cells.push_back(Cell::share(score.p).in(place_tones[place_of(score, setting.band)]));
    }
    add_standing(cells, result.totals.overall[row], setting.band, deck.coverage());
    table.add_row(std::move(cells));
  }
  table.add_note(fmt::format("{} No match's interval is wider than ±{:.1f} points.", score_note,
                             std::ceil(1000 * margin) / 10));
  table.add_note(flag_note(setting.band));
  if (setting.terms.own != setting.terms.opponent)
    table.add_note("The row's deck has the first player, and the column's deck the second.");
  for (const auto& deck : setting.decks) table.add_note(coverage_line(deck->sim.name, deck->coverage()));
  table.add_note(seed_line(setting.seed, result.games, "in each seat of each match"));
  table.set_credit(credit_of(setting));
  return table.render(setting.style);
}

std::string field_report(const DuelSetting& setting, const Band& band,
                         const RunResult<duel::FieldTotals>& result) {
  if (setting.style.format == OutputFormat::json) return field_league_json(setting, band, result);
  const duel::Field& field = *setting.field;
  std::vector<Column> columns{
      {"Against", "colors"}, {"Decks", "decks", Align::right}, {"Share", "share", Align::right}};
  add_standing_columns(columns, true);
  add_coverage_columns(columns, "field_");
  Table table(std::move(columns));
  table.add_heading(fmt::format("{} against the {} field", setting.deck.sim.name, field.name));
  table.add_heading(deck_line(setting.deck.sim));
  table.add_heading(terms_line(setting.terms));
  table.add_heading(duel_caveat);
  const auto add = [&](const Cell& name, const ColorRow& row) {
    std::vector cells{name, Cell::count(row.decks), Cell::share(row.share)};
    add_standing(cells, row.standing, band, setting.deck.coverage());
    add_coverage_cells(cells, field.coverage());
    table.add_row(std::move(cells));
  };
  for (const ColorRow& row : color_rows(field, result.totals)) add(Cell::text(row.name()), row);
  add(Cell::text("All").in(Tone::strong),
      {.decks = field.decks.size(), .share = 1, .standing = result.totals.overall});
  table.add_note(fmt::format("{} Intervals are for these very decks.", score_note));
  table.add_note(flag_note(band));
  for (const auto& line : coverage_lines(setting.deck, setting.style)) table.add_note(line);
  for (const auto& line : field_lines(field)) table.add_note(line);
  table.add_note(seed_line(setting.seed, result.games));
  table.set_credit(setting.credit());
  return table.render(setting.style);
}

}  // namespace ninthpick
