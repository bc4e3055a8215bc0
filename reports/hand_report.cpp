#include "reports/hand_report.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/text.hpp"
#include "reports/opposition_notes.hpp"
#include "reports/sim_report.hpp"

namespace ninthpick {
namespace {

std::string_view verdict_word(const HandVerdict& verdict) {
  return verdict.keeps() ? "keep" : "mulligan";
}

std::vector<std::string> names_of(const SimDeck& deck, std::span<const CardKind> cards, Language language) {
  std::vector<std::string> names;
  for (const CardKind card : cards) names.push_back(deck.cards[card].entry.card.name_in(language));
  return names;
}

/// "2 Plains; Shock", from cards in the deck's order.
std::string list_of(const SimDeck& deck, std::span<const CardKind> cards, Language language) {
  std::vector<std::string> parts;
  while (!cards.empty()) {
    const auto copies = static_cast<std::size_t>(std::ranges::count(cards, cards.front()));
    const std::string& name = deck.cards[cards.front()].entry.card.name_in(language);
    parts.push_back(copies == 1 ? name : fmt::format("{} {}", copies, name));
    cards = cards.subspan(copies);
  }
  return join(parts, "; ");
}

/// A chance to win is shown in points.
double scale_of(const HandModelTraits& model) {
  return model.duels ? 100 : 1;
}

std::string with_reach(double value, const Mean& mean, const HandModelTraits& model, int more_decimals = 0) {
  const int decimals = model.decimals + more_decimals;
  return fmt::format("{:.{}f} ±{:.{}f}{}", scale_of(model) * value, decimals,
                     scale_of(model) * (mean.high - mean.value), decimals, model.duels ? " points" : "");
}

std::string values_line(const HandVerdict& verdict, const HandModelTraits& model) {
  if (model.duels) {
    return fmt::format("Keeping wins {:.1f}% of the games, and a mulligan {:.1f}%", 100 * verdict.keep.value,
                       100 * verdict.mulligan.value);
  }
  return fmt::format("Keeping is worth {1:.{0}f}; a mulligan {2:.{0}f}, or {3:.{0}f} after its penalty",
                     model.decimals, verdict.keep.value, verdict.mulligan.value, verdict.threshold.value);
}

Json run_json(const SimDeck& deck, const HandModelTraits& model, Language language) {
  Json json = deck_json(deck, language);
  json["model"] = model.name;
  if (!model.duels) return json;
  json["modelled"] = modelled_json(deck, language);
  json.update(opposition_json(*model.duels, language));
  // Here `mulligan` is a value.
  json["mulligan_rule"] = json["mulligan"];
  json.erase("mulligan");
  return json;
}

void add_verdict(Json& json, const HandVerdict& verdict) {
  json["keep"] = verdict.keep.value;
  json["mulligan"] = verdict.mulligan.value;
  json["threshold"] = verdict.threshold.value;
  json["verdict"] = verdict_word(verdict);
  json["too_close"] = verdict.too_close();
  json["margin"] = json_of(verdict.margin);
  json["intervals"]["keep"] = json_of(verdict.keep);
  json["intervals"]["mulligan"] = json_of(verdict.mulligan);
  json["intervals"]["threshold"] = json_of(verdict.threshold);
}

Json turns_json(std::span<const HandTurn> turns) {
  Json list = Json::array();
  for (const HandTurn& turn : turns) {
    Json json;
    json["turn"] = list.size() + 1;
    json["lands"] = json_of(turn.lands);
    json["land_drops"] = json_of(turn.land_drops);
    json["mana"] = json_of(turn.mana);
    json["spells"] = json_of(turn.spells);
    json["dead_turn"] = json_of(turn.dead_turn);
    json["value"] = json_of(turn.score);
    list.push_back(std::move(json));
  }
  return list;
}

Json advice_json(const SimDeck& deck, const HandAdvice& advice, Language language) {
  Json json = run_json(deck, advice.model, language);
  json["seed"] = advice.seed;
  json["games"] = advice.games;
  json["hand"] = names_of(deck, advice.question.cards, language);
  json["seat"] = to_string(advice.question.order);
  json["mulligans"] = advice.question.mulligans;
  add_verdict(json, advice.verdict);
  json["bottom"] = names_of(deck, advice.bottom, language);
  json["next_best"] = Json::array();
  for (const OtherBottom& other : advice.next_best) {
    Json choice;
    choice["bottom"] = names_of(deck, other.cards, language);
    choice["behind"] = json_of(other.behind);
    json["next_best"].push_back(std::move(choice));
  }
  json["keep_turns"] = turns_json(advice.keep_turns);
  json["mulligan_turns"] = turns_json(advice.mulligan_turns);
  return json;
}

std::string verdict_line(const HandAdvice& advice) {
  const HandVerdict& verdict = advice.verdict;
  const std::string margin = with_reach(std::abs(verdict.margin.value), verdict.margin, advice.model);
  if (verdict.too_close()) {
    return fmt::format("Too close to call: {} leads by {} in {}", verdict_word(verdict), margin,
                       advice.model.measure);
  }
  return fmt::format("{}, by {} in {}", verdict.keeps() ? "Keep" : "Mulligan", margin, advice.model.measure);
}

void add_advice_headings(Table& table, const SimDeck& deck, const HandAdvice& advice, Language language) {
  const HandQuestion& question = advice.question;
  const HandVerdict& verdict = advice.verdict;
  Seven sorted = question.cards;
  std::ranges::sort(sorted);
  table.add_heading(verdict_line(advice));
  table.add_heading(deck_line(deck));
  table.add_heading(
      fmt::format("On the {}{}: {}", to_string(question.order),
                  question.mulligans == 0
                      ? ""
                      : ", after " + count_of(static_cast<std::size_t>(question.mulligans), "mulligan"),
                  list_of(deck, sorted, language)));
  table.add_heading(values_line(verdict, advice.model));
  if (advice.bottom.empty()) return;
  table.add_heading(fmt::format("{}: {}", verdict.keeps() ? "Bottom" : "If you keep, bottom",
                                list_of(deck, advice.bottom, language)));
  for (const OtherBottom& other : advice.next_best) {
    table.add_heading(fmt::format(
        "  or {}: {}", list_of(deck, other.cards, language),
        other.behind.low > 0 ? with_reach(other.behind.value, other.behind, advice.model, 1) + " worse"
                             : "about as good"));
  }
}

std::string advice_table(const SimDeck& deck, const HandAdvice& advice, const OutputStyle& style) {
  const std::vector<Column> columns{{"Choice", "choice"},
                                    {"Turn", "turn", Align::right},
                                    {"Lands", "lands", Align::right},
                                    {"All land drops", "land_drops", Align::right},
                                    {"Mana used", "mana", Align::right},
                                    {"Spells", "spells", Align::right},
                                    {"Nothing cast", "dead_turn", Align::right},
                                    {advice.model.turn_measure, "value", Align::right},
                                    {"", "keep"},
                                    {"", "mulligan"},
                                    {"", "threshold"},
                                    {"", "verdict"},
                                    {"", "bottom"}};
  Table table(with_modelled(columns, advice.model.duels.get()));
  const ModelledCells modelled(deck, advice.model.duels.get());
  const HandVerdict& verdict = advice.verdict;
  const auto add_rows = [&](std::string_view choice, std::span<const HandTurn> turns) {
    std::size_t number = 0;
    for (const HandTurn& turn : turns) {
      ++number;
      table.add_row(modelled.after(
          {Cell::text(choice).shown_as(number == 1 ? choice : " "), Cell::count(number),
           Cell::number(turn.lands.value, 2), cell_of(turn.land_drops), Cell::number(turn.mana.value, 2),
           Cell::number(turn.spells.value, 2), cell_of(turn.dead_turn),
           Cell::number(turn.score.value, advice.model.decimals), Cell::number(verdict.keep.value, 0),
           Cell::number(verdict.mulligan.value, 0), Cell::number(verdict.threshold.value, 0),
           Cell::text(verdict_word(verdict)), Cell::text(list_of(deck, advice.bottom, style.language))}));
    }
  };
  add_rows("keep", advice.keep_turns);
  add_rows("mulligan", advice.mulligan_turns);
  add_advice_headings(table, deck, advice, style.language);
  for (const std::string& note : advice.model.notes) table.add_note(note);
  add_sim_notes(table, deck, style.language, advice.seed, advice.games);
  if (advice.model.duels) add_opposition_notes(table, *advice.model.duels, {&deck, 1});
  return table.render(style);
}

Json chart_json(const SimDeck& deck, const MulliganChart& chart, Language language) {
  Json json = run_json(deck, chart.model, language);
  json["seed"] = chart.seed;
  json["games"] = chart.games;
  for (const ChartColumn& column : chart.columns) {
    Json& hands = json[std::string(to_string(column.order))]["hands"];
    for (const ChartRow& row : column.rows) {
      Json hand;
      hand["mulligans"] = column.mulligans;
      hand["lands"] = row.lands;
      hand["chance"] = row.chance;
      add_verdict(hand, row.verdict);
      hand["kept"] = row.kept ? json_of(*row.kept) : Json(nullptr);
      hands.push_back(std::move(hand));
    }
  }
  return json;
}

std::optional<double> share_kept(const ChartRow& row) {
  return row.kept ? std::optional(row.kept->p) : std::nullopt;
}

/// One line for each figure, which suits a spreadsheet better than the chart does.
Table chart_list(const SimDeck& deck, const MulliganChart& chart) {
  std::vector<Column> columns;
  for (const char* key : {"seat", "mulligans", "lands", "chance", "keep", "mulligan", "threshold", "verdict",
                          "too_close", "kept"}) {
    columns.push_back({"", key});
  }
  Table table(with_modelled(std::move(columns), chart.model.duels.get()));
  const ModelledCells modelled(deck, chart.model.duels.get());
  for (const ChartColumn& column : chart.columns) {
    for (const ChartRow& row : column.rows) {
      const HandVerdict& verdict = row.verdict;
      table.add_row(
          modelled.after({Cell::text(to_string(column.order)), Cell::number(column.mulligans, 0),
                          Cell::number(row.lands, 0), Cell::share(row.chance),
                          Cell::number(verdict.keep.value, 0), Cell::number(verdict.mulligan.value, 0),
                          Cell::number(verdict.threshold.value, 0), Cell::text(verdict_word(verdict)),
                          Cell::flag(verdict.too_close()), Cell::share(share_kept(row))}));
    }
  }
  return table;
}

Cell verdict_cell(const HandVerdict& verdict, const HandModelTraits& model) {
  const Cell cell =
      Cell::text(fmt::format("{:<8} {:+{}.{}f}", verdict.too_close() ? "close" : verdict_word(verdict),
                             scale_of(model) * verdict.margin.value, model.decimals + 4, model.decimals));
  if (verdict.too_close()) return cell.in(Tone::yellow);
  return cell.in(verdict.keeps() ? Tone::green : Tone::red);
}

Table chart_grid(const SimDeck& deck, const MulliganChart& chart) {
  // The columns come seat by seat.
  const ChartColumn& first = chart.columns.front();
  const auto sizes =
      static_cast<std::size_t>(std::ranges::count(chart.columns, first.order, &ChartColumn::order));
  std::vector<Column> columns{{"Seat", ""}, {"Lands", "", Align::right}, {"Dealt", "", Align::right}};
  for (const ChartColumn& column : std::span(chart.columns).first(sizes)) {
    columns.push_back({count_of(static_cast<std::size_t>(hand_size - column.mulligans), "card"), ""});
    columns.push_back({"Kept", "", Align::right});
  }
  Table table(std::move(columns));
  table.hide_empty_columns();
  for (std::size_t start = 0; start < chart.columns.size(); start += sizes) {
    const auto seat = std::span(chart.columns).subspan(start, sizes);
    for (std::size_t index = 0; index < first.rows.size(); ++index) {
      std::vector<Cell> cells{Cell::text(index == 0 ? to_string(seat.front().order) : " "),
                              Cell::number(first.rows[index].lands, 0),
                              Cell::share(first.rows[index].chance, 1)};
      for (const ChartColumn& column : seat) {
        cells.push_back(verdict_cell(column.rows[index].verdict, chart.model));
        cells.push_back(Cell::share(share_kept(column.rows[index])));
      }
      table.add_row(std::move(cells));
    }
  }
  table.add_heading("Keep or mulligan, by the lands among the seven cards drawn");
  table.add_heading(deck_line(deck));
  table.add_note(
      fmt::format("Each verdict is for the average such hand, with what keeping gains in {}{}; "
                  "\"close\" is too close to call.",
                  chart.model.measure, chart.model.duels ? ", in points" : ""));
  table.add_note(
      first.rows.front().kept
          ? "Dealt: the chance in a fair deal. Kept: the share of such hands that are worth keeping."
          : "Dealt: the chance in a fair deal.");
  for (const std::string& note : chart.model.notes) table.add_note(note);
  return table;
}

}  // namespace

std::string render_hand_advice(const SimDeck& deck, const HandAdvice& advice, const OutputStyle& style) {
  if (style.format == OutputFormat::json) return json_text(advice_json(deck, advice, style.language));
  return advice_table(deck, advice, style);
}

std::string render_mulligan_chart(const SimDeck& deck, const MulliganChart& chart, const OutputStyle& style) {
  if (style.format == OutputFormat::json) return json_text(chart_json(deck, chart, style.language));
  Table table = style.format == OutputFormat::csv ? chart_list(deck, chart) : chart_grid(deck, chart);
  add_sim_notes(table, deck, style.language, chart.seed, chart.games);
  if (chart.model.duels) add_opposition_notes(table, *chart.model.duels, {&deck, 1});
  return table.render(style);
}

}  // namespace ninthpick
