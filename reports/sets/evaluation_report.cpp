#include "reports/sets/evaluation_report.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/support/text.hpp"
#include "reports/format/counted_words.hpp"
#include "reports/format/credit.hpp"
#include "reports/format/table.hpp"

namespace ninthpick {
namespace {

enum class Unit : std::uint8_t { share, loss };

/// People get the value and its interval; CSV gets three numbers.
void add_columns(std::vector<Column>& columns, const std::string& heading, const std::string& key) {
  columns.push_back({heading, key, Align::right});
  columns.push_back({heading.empty() ? "" : "95% interval", key + "_low", Align::right});
  columns.push_back({"", key + "_high"});
}

void add_cells(std::vector<Cell>& cells, const std::optional<MeanInterval>& mean, Unit unit) {
  cells.push_back(!mean                 ? Cell()
                  : unit == Unit::share ? Cell::share(mean->value, 1)
                                        : Cell::number(mean->value, 3));
  if (!mean || !mean->low) {
    cells.resize(cells.size() + 2);
    return;
  }
  const std::string range = unit == Unit::share
                                ? fmt::format("{:.1f} to {:.1f}", 100 * *mean->low, 100 * *mean->high)
                                : fmt::format("{:.3f} to {:.3f}", *mean->low, *mean->high);
  cells.push_back(Cell::number(mean->low, 3).shown_as(range).in(Tone::faint));
  cells.push_back(Cell::number(mean->high, 3));
}

void add_figure_columns(std::vector<Column>& columns) {
  add_columns(columns, "Top 1", "top1");
  add_columns(columns, "Top 3", "top3");
  add_columns(columns, "Log loss", "log_loss");
}

void add_figures(std::vector<Cell>& cells, const MethodFigures& figures) {
  add_cells(cells, figures.top1, Unit::share);
  add_cells(cells, figures.top3, Unit::share);
  add_cells(cells, figures.log_loss, Unit::loss);
}

Table methods_table(const Evaluation& result) {
  constexpr std::array<std::string_view, all_methods.size()> meanings{
      "any card",        "the least passed",   "the earliest taken",
      "the highest Elo", "the highest rating", "the best for the pool"};
  std::vector<Column> columns{{"Method", "method"}, {"Takes", ""}, {"", "picks"}};
  add_figure_columns(columns);
  Table table(columns);
  for (const MethodFigures& figures : result.methods) {
    std::vector cells{Cell::text(to_string(figures.method)).in(Tone::strong),
                      Cell::text(meanings[static_cast<std::size_t>(figures.method)]),
                      Cell::count(result.picks)};
    add_figures(cells, figures);
    table.add_row(cells);
  }
  table.add_note("Top 1, Top 3: the card taken was the method's first choice, or among its first three.");
  table.add_note("Log loss: the mean of -ln of the chance that it gave that card; lower is better.");
  return table;
}

/// A row for each pick number and method, with every figure.
Table by_pick_csv(const Evaluation& result) {
  std::vector<Column> columns{{"", "pick"}, {"", "method"}, {"", "picks"}};
  add_figure_columns(columns);
  Table table(columns);
  for (const PickFigures& pick : result.by_pick) {
    for (const MethodFigures& figures : pick.methods) {
      std::vector cells{Cell::count(static_cast<std::size_t>(pick.number)),
                        Cell::text(to_string(figures.method)), Cell::count(pick.picks)};
      add_figures(cells, figures);
      table.add_row(cells);
    }
  }
  return table;
}

Table by_pick_table(const Evaluation& result) {
  std::vector<Column> columns{{"Pick", "", Align::right}, {"Picks", "", Align::right}};
  for (const Method method : all_methods) {
    if (method != Method::context) columns.push_back({std::string(to_string(method)), "", Align::right});
  }
  add_columns(columns, "context", "context");
  Table table(columns);
  const auto add_row = [&](const std::string& label, std::size_t picks, const auto& methods) {
    std::vector cells{Cell::text(label), Cell::count(picks)};
    for (const MethodFigures& figures : methods) {
      if (figures.method != Method::context) cells.push_back(Cell::share(figures.top1.value, 1));
    }
    add_cells(cells, methods.back().top1, Unit::share);
    table.add_row(cells);
  };
  for (const PickFigures& pick : result.by_pick)
    add_row(std::to_string(pick.number), pick.picks, pick.methods);
  add_row("All", result.picks, result.methods);
  table.add_note("How often each method's first choice was taken. --csv and --json have every figure.");
  return table;
}

Table wheel_table(const Evaluation& result) {
  std::vector<Column> columns{{"Chance given", "from"},
                              {"", "to"},
                              {"Cases", "cases", Align::right},
                              {"Predicted", "predicted", Align::right}};
  add_columns(columns, "Wheeled", "observed");
  columns.push_back({"Gap", "", Align::right});
  Table table(columns);
  for (const WheelTenth& tenth : result.wheel) {
    std::vector cells{Cell::number(tenth.from, 1)
                          .shown_as(fmt::format("{:.0f} to {:.0f}%", 100 * tenth.from, 100 * tenth.to)),
                      Cell::number(tenth.to, 1), Cell::count(tenth.cases), Cell::share(tenth.predicted, 1)};
    add_cells(cells, tenth.observed, Unit::share);
    cells.push_back(tenth.observed
                        ? Cell::text(fmt::format("{:+.1f}", 100 * (tenth.observed->value - *tenth.predicted)))
                        : Cell());
    table.add_row(cells);
  }
  table.add_note(
      result.wheel_log_loss
          ? fmt::format("A case is a card passed in a pack whose return is in the log. Log loss {:.3f}.",
                        result.wheel_log_loss->value)
          : "No pack of the tested drafts came back.");
  if (result.wheel_left_out > 0) {
    table.add_note(fmt::format("This leaves out {} at another size of table than the usual one.",
                               count_of(result.wheel_left_out, "draft")));
  }
  return table;
}

std::string split_line(const Evaluation& result, const EvaluationView& view) {
  const std::string filters = narrowed_by(view.draft_filters);
  const std::string tested = counted_words(result.drafts, result.picks);
  if (!result.folds) {
    return fmt::format("Tested on {}, after fitting on {}{}.", tested,
                       count_of(result.training_drafts, "other draft"), filters);
  }
  return fmt::format("Tested on {} in {} folds{}, each after fitting on the rest{}.", tested,
                     result.folds->count, result.folds->whole_pods ? " of whole pods" : "", filters);
}

Table chosen_table(const Evaluation& result, EvaluationTable which, OutputFormat format) {
  if (which == EvaluationTable::wheel) return wheel_table(result);
  if (which == EvaluationTable::methods) return methods_table(result);
  return format == OutputFormat::csv ? by_pick_csv(result) : by_pick_table(result);
}

}  // namespace

std::string evaluation_report(const Evaluation& result, const EvaluationView& view,
                              const OutputStyle& style) {
  if (style.format == OutputFormat::json) return evaluation_json(result, view);
  Table table = chosen_table(result, view.table, style.format);
  table.add_heading(fmt::format("Predicting {} of {}",
                                view.table == EvaluationTable::wheel ? "wheels" : "picks",
                                set_in_words(result.set)));
  table.add_heading(split_line(result, view));
  if (result.unseen_picks > 0 && view.table != EvaluationTable::wheel) {
    table.add_note(fmt::format("{} took a card that the drafts fitted on never showed.",
                               count_of(result.unseen_picks, "pick")));
  }
  table.add_note(result.drafts > 1
                     ? "Intervals treat each tested draft as one observation, and cover sampling error only."
                     : "One draft gives no interval.");
  table.set_credit(data_credit(result.sources));
  table.hide_empty_columns();
  return table.render(style);
}

}  // namespace ninthpick
