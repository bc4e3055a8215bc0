#include "reports/decks/hand_report.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/support/text.hpp"
#include "reports/decks/hand_json.hpp"
#include "reports/decks/judged_decks.hpp"

namespace ninthpick {
namespace {

std::string list_of(const SimDeck& deck, std::span<const CardKind> cards, Language language) {
  return counted_list(card_names(deck, cards, language));
}

/// A chance to win is shown in points.
double scale_of(const HandModelTraits& model) {
  return model.duels ? 100 : 1;
}

std::string with_reach(double value, const Mean& mean, const HandModelTraits& model, int more_decimals = 0) {
  const int decimals = model.decimals + more_decimals;
  return fmt::format("{:.{}f}{}{}", scale_of(model) * value, decimals,
                     margin_text(mean, scale_of(model), decimals), model.duels ? " points" : "");
}

std::string values_line(const HandVerdict& verdict, const HandModelTraits& model) {
  if (model.duels) {
    return fmt::format("Keeping wins {:.1f}% of the games, and a mulligan {:.1f}%", 100 * verdict.keep.value,
                       100 * verdict.mulligan.value);
  }
  return fmt::format("Keeping is worth {1:.{0}f}; a mulligan {2:.{0}f}, or {3:.{0}f} after its penalty",
                     model.decimals, verdict.keep.value, verdict.mulligan.value, verdict.threshold.value);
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
  std::vector<Column> columns{{"Choice", "choice"},
                              {"Turn", "turn", Align::right},
                              {"Lands", "lands", Align::right},
                              {"Every land drop", "land_drop", Align::right},
                              {"Mana used", "mana_used", Align::right},
                              {"Spells cast", "spells_cast", Align::right},
                              {"Nothing cast", "dead_turn", Align::right},
                              {advice.model.turn_measure, "value", Align::right},
                              {"", "keep"},
                              {"", "mulligan"},
                              {"", "threshold"},
                              {"", "verdict"},
                              {"", "bottom"}};
  const JudgedDecks judged{{&deck, 1}, advice.model.duels.get(), style.language};
  judged.add_columns(columns);
  Table table(std::move(columns));
  const std::vector<Cell> modelled = judged.cells_of(deck);
  const HandVerdict& verdict = advice.verdict;
  const auto add_rows = [&](std::string_view choice, std::span<const HandTurn> turns) {
    std::size_t number = 0;
    for (const HandTurn& turn : turns) {
      ++number;
      table.add_row(ending_in(
          {Cell::text(choice).shown_as(number == 1 ? choice : " "), Cell::count(number),
           Cell::number(turn.lands.value, 2), cell_of(turn.land_drop), Cell::number(turn.mana_used.value, 2),
           Cell::number(turn.spells_cast.value, 2), cell_of(turn.dead_turn),
           Cell::number(turn.score.value, advice.model.decimals), Cell::number(verdict.keep.value, 0),
           Cell::number(verdict.mulligan.value, 0), Cell::number(verdict.threshold.value, 0),
           Cell::text(verdict_word(verdict)), Cell::text(list_of(deck, advice.bottom, style.language))},
          modelled));
    }
  };
  add_rows("keep", advice.keep_turns);
  add_rows("mulligan", advice.mulligan_turns);
  add_advice_headings(table, deck, advice, style.language);
  for (const std::string& note : advice.model.notes) table.add_note(note);
  judged.add_notes(table, seed_line(advice.seed, advice.games, "for each choice"));
  return table.render(style);
}

std::optional<double> share_kept(const ChartRow& row) {
  return row.kept ? std::optional(row.kept->p) : std::nullopt;
}

/// One line for each figure, which suits a spreadsheet better than the chart does.
Table chart_list(const JudgedDecks& judged, const MulliganChart& chart) {
  std::vector<Column> columns;
  for (const char* key : {"seat", "mulligans", "lands", "chance", "keep", "mulligan", "threshold", "verdict",
                          "too_close", "kept"}) {
    columns.push_back({"", key});
  }
  judged.add_columns(columns);
  Table table(std::move(columns));
  const std::vector<Cell> modelled = judged.cells_of(judged.decks.front());
  for (const ChartColumn& column : chart.columns) {
    for (const ChartRow& row : column.rows) {
      const HandVerdict& verdict = row.verdict;
      table.add_row(ending_in(
          {Cell::text(to_string(column.order)), Cell::number(column.mulligans, 0), Cell::number(row.lands, 0),
           Cell::share(row.chance), Cell::number(verdict.keep.value, 0),
           Cell::number(verdict.mulligan.value, 0), Cell::number(verdict.threshold.value, 0),
           Cell::text(verdict_word(verdict)), Cell::flag(verdict.too_close()), Cell::share(share_kept(row))},
          modelled));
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
  if (style.format == OutputFormat::json) return json_text(hand_advice_json(deck, advice, style.language));
  return advice_table(deck, advice, style);
}

std::string render_mulligan_chart(const SimDeck& deck, const MulliganChart& chart, const OutputStyle& style) {
  if (style.format == OutputFormat::json) return json_text(mulligan_chart_json(deck, chart, style.language));
  const JudgedDecks judged{{&deck, 1}, chart.model.duels.get(), style.language};
  Table table = style.format == OutputFormat::csv ? chart_list(judged, chart) : chart_grid(deck, chart);
  judged.add_notes(table, seed_line(chart.seed, chart.games));
  return table.render(style);
}

}  // namespace ninthpick
