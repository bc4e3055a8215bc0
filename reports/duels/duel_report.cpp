#include "reports/duels/duel_report.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/support/text.hpp"
#include "reports/duels/duel_notes.hpp"
#include "reports/format/credit.hpp"

namespace ninthpick {
namespace {

using duel::MatchTotals;

/// The shares of games that are over by the turns that are shown.
constexpr double early_share = 0.1;
constexpr double late_share = 0.9;

/// A line of the last table, and of the CSV.
struct Figure {
  std::string key;
  std::string label;
  Cell value;
  std::optional<double> low;
  std::optional<double> high;
  std::uint64_t games = 0;
};

Figure figure_of(std::string key, std::string label, const Proportion& share, std::uint64_t games) {
  if (games == 0) return {std::move(key), std::move(label)};
  return {std::move(key), std::move(label), cell_of(share), share.low, share.high, games};
}

Figure figure_of(std::string key, std::string label, const duel::PairedRate& rate) {
  return figure_of(std::move(key), std::move(label), rate.rate(), rate.games());
}

Figure figure_of(std::string key, std::string label, const Tally& tally) {
  if (tally.count == 0) return {std::move(key), std::move(label)};
  const Mean mean = tally.mean();
  return {std::move(key), std::move(label), cell_of(mean),
          mean.low,       mean.high,        static_cast<std::uint64_t>(tally.count)};
}

/// The first player's share of the wins, less the second's.
Mean advantage_of(const MatchTotals& totals) {
  const Proportion first = totals.first_player_wins.rate();
  return {2 * first.p - 1, 2 * first.low - 1, 2 * first.high - 1};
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
  Figure advantage{"advantage_of_playing_first", "  so playing first is worth, in points"};
  if (totals.first_player_wins.games() > 0) {
    const Mean lead = advantage_of(totals);
    advantage.value = Cell::number(lead.value, 1)
                          .shown_as(fmt::format("{:+.1f}{}", 100 * lead.value, margin_text(lead, 100, 1)));
    advantage.low = lead.low;
    advantage.high = lead.high;
    advantage.games = totals.first_player_wins.games();
  }
  const auto length = [&](std::string key, std::string label, double share) {
    return Figure{.key = std::move(key),
                  .label = std::move(label),
                  .value = Cell::number(turn_at(totals, share), 0),
                  .games = games_that_ended(totals)};
  };
  const std::string behind = fmt::format("The player behind after turn {} wins", duel::Duel::lead_turn);
  return {figure_of("first_player_wins", "The player on the play wins", totals.first_player_wins),
          advantage,
          length("length.median", "Half the games are over by turn", 0.5),
          length("length.p10", "  one in ten by turn", early_share),
          length("length.p90", "  nine in ten by turn", late_share),
          figure_of("life_left.on_winning", "The deck's life when it wins", totals.life_left_on_winning),
          figure_of("life_left.opponent_on_losing", "The opponent's life when the deck loses",
                    totals.opponents_life_on_losing),
          figure_of("comeback.life", behind + ", if behind in life", totals.wins_from_behind_in_life),
          figure_of("comeback.board", "  if behind on the board", totals.wins_from_behind_on_board)};
}

Json rate_or_null(const duel::PairedRate& rate) {
  return rate.games() == 0 ? Json(nullptr) : json_of(rate.rate());
}

Json mean_or_null(const Tally& tally) {
  return tally.count == 0 ? Json(nullptr) : json_of(tally.mean());
}

std::string as_json(const DuelSetting& setting, const RunResult<MatchTotals>& result) {
  const MatchTotals& totals = result.totals;
  const Language language = setting.style.language;
  Json json{{"seed", setting.seed}, {"games", result.games}};
  for (const auto outcome : duel::all_outcomes) json[to_string(outcome)] = json_of(totals.rate(outcome));
  for (const PlayOrder seat : both_orders) {
    for (const auto outcome : duel::all_outcomes) {
      json["by_seat"][to_string(seat)][to_string(outcome)] =
          json_of(totals.by_seat.at(duel::side_of(seat)).rate(outcome));
    }
  }
  for (std::size_t taken = 0; taken <= MatchTotals::most_mulligans; ++taken) {
    const duel::PairedRate& wins = totals.wins_by_mulligans.at(taken);
    json["by_mulligans"].push_back(
        {{"mulligans", taken}, {"games", wins.games()}, {"win", rate_or_null(wins)}});
  }
  json["first_player_wins"] = rate_or_null(totals.first_player_wins);
  json["advantage_of_playing_first"] =
      totals.first_player_wins.games() == 0 ? Json(nullptr) : json_of(advantage_of(totals));
  Json lengths = Json::array();
  for (const auto& [turn, games] : totals.games_by_last_turn)
    lengths.push_back({{"turn", turn}, {"games", games}});
  json["length"] = {{"median", or_null(turn_at(totals, 0.5))},
                    {"mean", or_null(mean_turn(totals))},
                    {"p10", or_null(turn_at(totals, early_share))},
                    {"p90", or_null(turn_at(totals, late_share))},
                    {"by_turn", std::move(lengths)}};
  json["life_left"] = {{"on_winning", mean_or_null(totals.life_left_on_winning)},
                       {"opponent_on_losing", mean_or_null(totals.opponents_life_on_losing)}};
  json["comeback"] = {{"turn", duel::Duel::lead_turn},
                      {"life", rate_or_null(totals.wins_from_behind_in_life)},
                      {"board", rate_or_null(totals.wins_from_behind_on_board)}};
  json.update(terms_json(setting.terms));
  json["mirror"] = setting.is_mirror();
  json["decks"] = Json::array({duel_deck_json(setting.deck, language)});
  if (setting.opponent != nullptr) json["decks"].push_back(duel_deck_json(*setting.opponent, language));
  json["field"] = setting.field != nullptr ? field_json(*setting.field) : Json(nullptr);
  json["credit"] = text_or_null(setting.credit());
  return json_text(json);
}

void add_coverage(std::vector<Figure>& figures, std::string_view whose, const duel::Coverage& coverage) {
  for (const auto& [key, spells] : keyed_counts(coverage))
    figures.push_back({.key = fmt::format("{}.modelled.{}", whose, key), .value = Cell::number(spells, 0)});
}

std::string as_csv(const DuelSetting& setting, const RunResult<MatchTotals>& result) {
  const MatchTotals& totals = result.totals;
  std::vector<Figure> figures;
  figures.reserve(duel::all_outcomes.size());
  for (const auto outcome : duel::all_outcomes)
    figures.push_back(figure_of(std::string(to_string(outcome)), "", totals.rate(outcome), 2 * result.games));
  for (const PlayOrder seat : both_orders) {
    for (const auto outcome : duel::all_outcomes) {
      figures.push_back(figure_of(fmt::format("by_seat.{}.{}", to_string(seat), to_string(outcome)), "",
                                  totals.by_seat.at(duel::side_of(seat)).rate(outcome), result.games));
    }
  }
  for (std::size_t taken = 0; taken <= MatchTotals::most_mulligans; ++taken)
    figures.push_back(
        figure_of(fmt::format("by_mulligans.{}.win", taken), "", totals.wins_by_mulligans[taken]));
  std::ranges::copy(course_of_games(totals), std::back_inserter(figures));
  add_coverage(figures, "deck", setting.deck.coverage());
  add_coverage(figures, setting.field != nullptr ? "field" : "opponent",
               setting.field != nullptr ? setting.field->coverage() : setting.opponent->coverage());

  Table table({{"", "figure"}, {"", "value"}, {"", "low"}, {"", "high"}, {"", "games"}});
  for (const Figure& figure : figures) {
    table.add_row({Cell::text(figure.key), figure.value, Cell::number(figure.low, 0),
                   Cell::number(figure.high, 0), figure.games == 0 ? Cell() : Cell::count(figure.games)});
  }
  table.set_credit(setting.credit());
  return table.render(setting.style);
}

Table outcomes_table(const DuelSetting& setting, const RunResult<MatchTotals>& result) {
  Table table({{"Seat"},
               {"Games", "", Align::right},
               {"Win", "", Align::right},
               {"Loss", "", Align::right},
               {"Draw", "", Align::right},
               {"Stall", "", Align::right}});
  const bool one_deck = setting.opponent == &setting.deck;
  table.add_heading(fmt::format("{} against {}", setting.deck.sim.name,
                                setting.field != nullptr ? "the " + setting.field->name + " field"
                                : one_deck               ? "itself"
                                                         : setting.opponent->sim.name));
  table.add_heading(deck_line(setting.deck.sim));
  if (setting.opponent != nullptr && !one_deck) table.add_heading(deck_line(setting.opponent->sim));
  table.add_heading(terms_line(setting.terms));
  table.add_heading(duel_caveat);
  const auto add = [&](std::string_view label, std::uint64_t games, const auto& record, Tone tone) {
    std::vector cells{Cell::text(label).in(tone), Cell::count(games)};
    for (const auto outcome : duel::all_outcomes) cells.push_back(cell_of(record.rate(outcome)).in(tone));
    table.add_row(std::move(cells));
  };
  add("Both", 2 * result.games, result.totals, Tone::strong);
  add("On the play", result.games, result.totals.by_seat[0], Tone::plain);
  add("On the draw", result.games, result.totals.by_seat[1], Tone::plain);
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
  Table table({{"Mulligans taken"},
               {"Games", "", Align::right},
               {"Share", "", Align::right},
               {"Win", "", Align::right}});
  for (std::size_t taken = 0; taken <= MatchTotals::most_mulligans; ++taken) {
    const duel::PairedRate& wins = result.totals.wins_by_mulligans.at(taken);
    if (wins.games() == 0) continue;
    table.add_row(
        {Cell::text(fmt::format("{}{}", taken, taken == MatchTotals::most_mulligans ? " or more" : "")),
         Cell::count(wins.games()),
         Cell::share(static_cast<double>(wins.games()) / static_cast<double>(2 * result.games), 1),
         cell_of(wins.rate())});
  }
  return table;
}

Table course_table(const DuelSetting& setting, const RunResult<MatchTotals>& result) {
  Table table({{"Of the games that ended"}, {"Figure", "", Align::right}, {"Games", "", Align::right}});
  for (const Figure& figure : course_of_games(result.totals)) {
    table.add_row({Cell::text(figure.label), figure.games == 0 ? Cell::text("-") : figure.value,
                   Cell::count(figure.games)});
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
