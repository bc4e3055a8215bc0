#include "reports/duels/league_report.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/support/text.hpp"
#include "reports/duels/duel_notes.hpp"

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

/// People are shown the games, wins and losses only if asked.
Fields standing_fields(const duel::Standing& standing, const Band& band, bool outcomes = true) {
  const std::array headings{outcomes ? "Win" : "", outcomes ? "Loss" : "", "", "Stall"};
  const Proportion score = standing.score();
  Fields rates = with_bounds({{"score", "Score", cell_of(score).in(place_tones[place_of(score, band)])}});
  for (const auto outcome : duel::all_outcomes) {
    const Proportion rate = standing.rate(outcome);
    rates.push_back({to_string(outcome), headings.at(static_cast<std::size_t>(outcome)),
                     Cell::share(rate.p, 1).within(rate.low, rate.high)});
  }
  return Fields{{"games_played", outcomes ? "Games" : "", Cell::count(standing.games())}} +
         known_if(standing.games() > 0, std::move(rates));
}

Fields flag_fields(const duel::Standing& standing, const Band& band) {
  const Proportion score = standing.score();
  const std::size_t place = place_of(score, band);
  const Cell flag =
      Cell::text(place_names[place])
          .shown_as(fmt::format("{} {}", band.excludes(score) ? "clearly" : "perhaps", place_names[place]))
          .in(place_tones[place]);
  return known_if(standing.games() > 0,
                  {{"flag", "Flag", flag.when(band.place_of(score.p) != Band::Place::within)},
                   {"clearly_outside", "", Cell::flag(band.excludes(score))}});
}

Json verdict_json(const duel::Standing& standing, const Band& band) {
  return record_json(standing_fields(standing, band) + flag_fields(standing, band));
}

Json run_json(std::uint64_t seed, std::uint64_t games, const Band& band) {
  return {{"seed", seed}, {"games", games}, {"band", {{"low", band.low}, {"high", band.high}}}};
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
      cells.push_back(
          column == row ? Json() : record_json(standing_fields(result.totals.of(row, column), setting.band)));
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

  [[nodiscard]] Fields fields(const Band& band) const {
    return Fields{{"colors", "Against", Cell::text(colors.empty() ? "C" : colors.letters())},
                  {"decks", "Decks", Cell::count(decks)},
                  {"share", "Share", Cell::share(share)}} +
           standing_fields(standing, band);
  }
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
  for (const ColorRow& row : color_rows(*setting.field, result.totals))
    json["by_colors"].push_back(record_json(row.fields(band)));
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
  double margin = 0;
  Table table = table_of(std::views::iota(std::size_t{0}, size), [&](std::size_t row) {
    const duel::DuelDeck& deck = *setting.decks[row];
    const Cell name = Cell::text(deck.sim.name);
    Fields fields{
        {"number", "#", Cell::count(row + 1)},
        {"deck", "Deck", deck.sim.suggested ? name.shown_as(deck.sim.name + " (suggested)") : name}};
    for (std::size_t column = 0; column < size; ++column) {
      fields.push_back({fmt::format("against_{}", column + 1), fmt::format("v {}", column + 1),
                        Cell::share({}).shown_as("-")});
      if (column == row) continue;
      const Proportion score = result.totals.of(row, column).score();
      margin = std::max({margin, score.high - score.p, score.p - score.low});
      fields.back().cell = Cell::share(score.p).in(place_tones[place_of(score, setting.band)]);
    }
    const duel::Standing& standing = result.totals.overall[row];
    return fields + standing_fields(standing, setting.band, false) + flag_fields(standing, setting.band) +
           coverage_fields(deck.coverage());
  });
  table.add_heading(
      fmt::format("A round robin of {}: each row's score against each column", count_of(size, "deck")));
  table.add_heading(terms_line(setting.terms));
  table.add_heading(duel_caveat);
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
  const Fields modelled =
      coverage_fields(setting.deck.coverage()) + coverage_fields(field.coverage(), "field_");
  std::vector<Fields> rows;
  const auto add = [&](const ColorRow& row) {
    rows.push_back(row.fields(band) + flag_fields(row.standing, band) + modelled);
  };
  std::ranges::for_each(color_rows(field, result.totals), add);
  add({.decks = field.decks.size(), .share = 1, .standing = result.totals.overall});
  rows.back().front().cell = Cell::text("All").in(Tone::strong);
  Table table = table_of(rows);
  table.add_heading(fmt::format("{} against the {} field", setting.deck.sim.name, field.name));
  table.add_heading(deck_line(setting.deck.sim));
  table.add_heading(terms_line(setting.terms));
  table.add_heading(duel_caveat);
  table.add_note(fmt::format("{} Intervals are for these very decks.", score_note));
  table.add_note(flag_note(band));
  for (const auto& line : coverage_lines(setting.deck, setting.style)) table.add_note(line);
  for (const auto& line : field_lines(field)) table.add_note(line);
  table.add_note(seed_line(setting.seed, result.games));
  table.set_credit(setting.credit());
  return table.render(setting.style);
}

}  // namespace ninthpick
