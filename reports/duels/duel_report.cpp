#include "reports/duels/duel_report.hpp"

#include <fmt/core.h>

#include "core/support/text.hpp"
#include "reports/duels/duel_notes.hpp"

namespace ninthpick {
namespace {

using duel::MatchTotals;

/// The shares of games that are over by the turns that are shown.
constexpr double early_share = 0.1;
constexpr double late_share = 0.9;

/// A field of the document, a line of the CSV, and perhaps of the last table.
struct Figure {
  Field field;
  std::uint64_t games = 0;
};

Figure figure_of(std::string key, std::string label, const duel::PairedRate& rate) {
  return {{std::move(key), std::move(label), rate.games() == 0 ? Cell() : cell_of(rate.rate())},
          rate.games()};
}

Figure figure_of(std::string key, std::string label, const Tally& tally) {
  return {{std::move(key), std::move(label), tally.count == 0 ? Cell() : cell_of(tally.mean())},
          static_cast<std::uint64_t>(tally.count)};
}

/// The first player's share of the wins, less the second's.
Cell advantage_of(const MatchTotals& totals) {
  if (totals.first_player_wins.games() == 0) return {};
  const Proportion first = totals.first_player_wins.rate();
  const Mean lead{2 * first.p - 1, 2 * first.low - 1, 2 * first.high - 1};
  return plain_cell(lead).shown_as(fmt::format("{:+.1f}{}", 100 * lead.value, margin_text(lead, 100, 1)));
}

std::uint64_t games_that_ended(const MatchTotals& totals) {
  std::uint64_t ended = 0;
  for (const auto& [turn, games] : totals.games_by_last_turn) ended += games;
  return ended;
}

/// The turn by which that share of the games that ended were over.
std::optional<int> turn_at(const MatchTotals& totals, double share) {
  const double wanted = share * static_cast<double>(games_that_ended(totals));
  std::uint64_t over = 0;
  for (const auto& [turn, games] : totals.games_by_last_turn) {
    over += games;
    if (static_cast<double>(over) >= wanted) return turn;
  }
  return std::nullopt;
}

std::optional<double> mean_turn(const MatchTotals& totals) {
  if (totals.games_by_last_turn.empty()) return std::nullopt;
  double turns = 0;
  for (const auto& [turn, games] : totals.games_by_last_turn) turns += turn * static_cast<double>(games);
  return turns / static_cast<double>(games_that_ended(totals));
}

std::vector<Figure> course_of_games(const MatchTotals& totals) {
  const auto length = [&](std::string key, std::string label, double share) {
    return Figure{{std::move(key), std::move(label), Cell::label(turn_at(totals, share))},
                  games_that_ended(totals)};
  };
  const std::string behind = fmt::format("The player behind after turn {} wins", duel::Duel::lead_turn);
  return {figure_of("first_player_wins", "The player on the play wins", totals.first_player_wins),
          {{"advantage_of_playing_first", "  so playing first is worth, in points", advantage_of(totals)},
           totals.first_player_wins.games()},
          length("length.median", "Half the games are over by turn", 0.5),
          {{"length.mean", "", Cell::number(mean_turn(totals), 0), in_json}},
          length("length.p10", "  one in ten by turn", early_share),
          length("length.p90", "  nine in ten by turn", late_share),
          figure_of("life_left.on_winning", "The deck's life when it wins", totals.life_left_on_winning),
          figure_of("life_left.opponent_on_losing", "The opponent's life when the deck loses",
                    totals.opponents_life_on_losing),
          {{"comeback.turn", "", Cell::label(duel::Duel::lead_turn), in_json}},
          figure_of("comeback.life", behind + ", if behind in life", totals.wins_from_behind_in_life),
          figure_of("comeback.board", "  if behind on the board", totals.wins_from_behind_on_board)};
}

template <class Record>
Fields outcome_fields(const Record& record, const std::string& prefix = "") {
  constexpr std::array headings{"Win", "Loss", "Draw", "Stall"};
  Fields fields;
  for (const auto outcome : duel::all_outcomes)
    fields.push_back(
        {prefix + to_string(outcome), headings.at(fields.size()), cell_of(record.rate(outcome))});
  return fields;
}

std::vector<Figure> all_figures(const RunResult<MatchTotals>& result) {
  const MatchTotals& totals = result.totals;
  std::vector<Figure> figures;
  const auto add = [&](const Fields& fields, std::uint64_t games) {
    for (const Field& field : fields) figures.push_back({field, games});
  };
  add(outcome_fields(totals), 2 * result.games);
  add(outcome_fields(totals.by_seat[0], "by_seat.play."), result.games);
  add(outcome_fields(totals.by_seat[1], "by_seat.draw."), result.games);
  for (std::size_t taken = 0; taken <= MatchTotals::most_mulligans; ++taken) {
    const duel::PairedRate& wins = totals.wins_by_mulligans.at(taken);
    const std::string prefix = fmt::format("by_mulligans.{}.", taken);
    figures.push_back({{prefix + "mulligans", "", Cell::count(taken), in_json}});
    figures.push_back({{prefix + "games", "", Cell::count(wins.games()), in_json}});
    figures.push_back(figure_of(prefix + "win", "", wins));
  }
  std::ranges::move(course_of_games(totals), std::back_inserter(figures));
  return figures;
}

std::string as_json(const DuelSetting& setting, const RunResult<MatchTotals>& result) {
  const Language language = setting.style.language;
  Fields fields{{"seed", "", Cell::count(setting.seed)}, {"games", "", Cell::count(result.games)}};
  for (Figure& figure : all_figures(result)) fields.push_back(std::move(figure.field));
  Json json = record_json(fields);
  Json& lengths = json["length"]["by_turn"] = Json::array();
  for (const auto& [turn, games] : result.totals.games_by_last_turn)
    lengths.push_back({{"turn", turn}, {"games", games}});
  json.update(terms_json(setting.terms));
  json["mirror"] = setting.is_mirror();
  json["decks"] = Json::array({duel_deck_json(setting.deck, language)});
  if (setting.opponent != nullptr) json["decks"].push_back(duel_deck_json(*setting.opponent, language));
  json["field"] = setting.field != nullptr ? field_json(*setting.field) : Json(nullptr);
  json["credit"] = text_or_null(setting.credit());
  return json_text(json);
}

std::string as_csv(const DuelSetting& setting, const RunResult<MatchTotals>& result) {
  Table table({{"", "figure"}, {"", "value"}, {"", "low"}, {"", "high"}, {"", "games"}});
  const auto add = [&](const Field& field, std::uint64_t games) {
    if ((field.forms & in_csv) == 0) return;
    table.add_row({Cell::text(field.key), field.cell, Cell::number(field.cell.low(), 0),
                   Cell::number(field.cell.high(), 0), Cell::count(games).when(games > 0)});
  };
  for (const auto& [field, games] : all_figures(result)) add(field, games);
  const Fields theirs = setting.field != nullptr
                            ? coverage_fields(setting.field->coverage(), "field.modelled.")
                            : coverage_fields(setting.opponent->coverage(), "opponent.modelled.");
  for (const Field& field : coverage_fields(setting.deck.coverage(), "deck.modelled.") + theirs)
    add(field, 0);
  table.set_credit(setting.credit());
  return table.render(setting.style);
}

Table outcomes_table(const DuelSetting& setting, const RunResult<MatchTotals>& result) {
  const auto row = [](std::string_view label, std::uint64_t games, const auto& record) {
    return Fields{{"", "Seat", Cell::text(label)}, {"", "Games", Cell::count(games)}} +
           outcome_fields(record);
  };
  std::array rows{row("Both", 2 * result.games, result.totals),
                  row("On the play", result.games, result.totals.by_seat[0]),
                  row("On the draw", result.games, result.totals.by_seat[1])};
  for (Field& field : rows[0]) {
    if (field.heading != "Games") field.cell = field.cell.in(Tone::strong);
  }
  Table table = table_of(rows);
  const bool one_deck = setting.opponent == &setting.deck;
  table.add_heading(fmt::format("{} against {}", setting.deck.sim.name,
                                setting.field != nullptr ? "the " + setting.field->name + " field"
                                : one_deck               ? "itself"
                                                         : setting.opponent->sim.name));
  table.add_heading(deck_line(setting.deck.sim));
  if (setting.opponent != nullptr && !one_deck) table.add_heading(deck_line(setting.opponent->sim));
  table.add_heading(terms_line(setting.terms));
  table.add_heading(duel_caveat);
  const duel::Terms& terms = setting.terms;
  if (setting.is_mirror() && terms.own == terms.opponent) {
    // Only the rules player leaves nothing to chance.
    table.add_note(terms.own == duel::Style{}
                       ? "In this mirror a pair's two games are one game seen from both sides, so wins and "
                         "losses cancel exactly."
                       : "In this mirror both sides are alike, so wins and losses differ only by chance.");
  }
  return table;
}

Table mulligans_table(const RunResult<MatchTotals>& result) {
  std::vector<Fields> rows;
  for (std::size_t taken = 0; taken <= MatchTotals::most_mulligans; ++taken) {
    const duel::PairedRate& wins = result.totals.wins_by_mulligans.at(taken);
    if (wins.games() == 0) continue;
    const double share = static_cast<double>(wins.games()) / static_cast<double>(2 * result.games);
    const char* const more = taken == MatchTotals::most_mulligans ? " or more" : "";
    rows.push_back({{"", "Mulligans taken", Cell::text(std::to_string(taken) + more)},
                    {"", "Games", Cell::count(wins.games())},
                    {"", "Share", Cell::share(share, 1)},
                    {"", "Win", cell_of(wins.rate())}});
  }
  return table_of(rows);
}

Table course_table(const DuelSetting& setting, const RunResult<MatchTotals>& result) {
  Table table({{"Of the games that ended"}, {"Figure", "", Align::right}, {"Games", "", Align::right}});
  for (const auto& [field, games] : course_of_games(result.totals)) {
    if (!field.heading.empty())
      table.add_row(
          {Cell::text(field.heading), games == 0 ? Cell::text("-") : field.cell, Cell::count(games)});
  }
  const auto add_notes = [&](const std::vector<std::string>& lines) {
    for (const std::string& line : lines) table.add_note(line);
  };
  add_notes(coverage_lines(setting.deck, setting.style));
  if (setting.field != nullptr) {
    add_notes(field_lines(*setting.field));
  } else if (setting.opponent != &setting.deck) {
    add_notes(coverage_lines(*setting.opponent, setting.style));
  }
  table.add_note(seed_line(setting.seed, result.games));
  table.set_credit(setting.credit());
  return table;
}

}  // namespace

bool DuelSetting::is_mirror() const {
  return opponent != nullptr && deck.sim.has_same_cards(opponent->sim);
}

std::string_view DuelSetting::credit() const {
  std::vector<std::string> sources = field != nullptr ? field->sources : std::vector{opponent->sim.source};
  sources.push_back(deck.sim.source);
  return data_credit(sources);
}

std::string duel_report(const DuelSetting& setting, const RunResult<MatchTotals>& result) {
  if (setting.style.format == OutputFormat::json) return as_json(setting, result);
  if (setting.style.format == OutputFormat::csv) return as_csv(setting, result);
  return outcomes_table(setting, result).render(setting.style) + '\n' +
         mulligans_table(result).render(setting.style) + '\n' +
         course_table(setting, result).render(setting.style);
}

}  // namespace ninthpick
