#include "reports/sets/trends_report.hpp"

#include <fmt/core.h>

#include "core/support/text.hpp"
#include "reports/format/counted_words.hpp"
#include "reports/format/credit.hpp"
#include "reports/sets/study_json.hpp"

namespace ninthpick {
namespace {

std::string days_of(const Period& period) {
  return period.first == period.last ? day_text(period.first)
                                     : fmt::format("{} to {}", day_text(period.first), day_text(period.last));
}

std::string periods_line(const Timeline& timeline) {
  const Period& first = timeline.periods.front();
  const Period& last = timeline.periods.back();
  if (timeline.weekly) {
    return fmt::format("By week: {} with drafts, {}.", count_of(timeline.periods.size(), "week"),
                       days_of({first.first, last.last}));
  }
  return fmt::format("Before: {} ({}). After: {} ({}).", days_of(first), count_of(first.drafts, "draft"),
                     days_of(last), count_of(last.drafts, "draft"));
}

void add_draft_lines(Table& out, const Timeline& timeline, const StudyFrame& frame) {
  out.add_heading(frame.counted_line());
  std::vector<std::string> left_out;
  if (timeline.undated > 0) left_out.push_back(count_of(timeline.undated, "draft") + " with no date");
  if (timeline.outside > 0) left_out.push_back(count_of(timeline.outside, "draft") + " of other days");
  if (!left_out.empty()) out.add_heading("Left out " + join(left_out, " and ") + ".");
  if (timeline.guessed > 0) {
    out.add_heading(fmt::format("The date is a guess for {}: day and month could be the other way round.",
                                count_of(timeline.guessed, "draft")));
  }
  out.add_heading(periods_line(timeline));
}

std::string interval_text(const Estimate& change) {
  return fmt::format("{:+.2f} to {:+.2f}", change.low(), change.high());
}

Table changes_table(const Trends& trends, const StudyFrame& frame, Language language) {
  constexpr Align right = Align::right;
  Table out({{"Card", "name"},
             {"Colours", "colors"},
             {trends.timeline.weekly ? "From" : "", "from"},
             {"Before", "before", right},
             {"After", "after", right},
             {"Change", "change", right},
             {"95%", "", right},
             {"", "change_low"},
             {"", "change_high"},
             {"Packs before", "choices_before", right},
             {"Packs after", "choices_after", right},
             {"", "p_value"}});
  const std::vector<CardChange> rows = shown_changes(trends, frame);
  for (const CardChange& row : rows) {
    const double change = row.change.value;
    out.add_row({Cell::text(frame.cards[row.card].name_in(language)), frame.colors_cell(row.card),
                 Cell::text(day_text(trends.timeline.periods[row.first_after].first)),
                 Cell::number(row.before.rating.value, 2), Cell::number(row.after.rating.value, 2),
                 Cell::number(change, 2)
                     .shown_as(fmt::format("{:+.2f}", change))
                     .in(change > 0 ? Tone::green : Tone::red),
                 Cell::text(interval_text(row.change)), Cell::number(row.change.low(), 2),
                 Cell::number(row.change.high(), 2), Cell::count(row.before.choices),
                 Cell::count(row.after.choices), Cell::number(row.p_value, 4)});
  }
  out.hide_empty_columns();
  out.add_heading("Risers and fallers in " + set_in_words(frame.set));
  add_draft_lines(out, trends.timeline, frame);
  const std::string cards = count_of(trends.series.size(), "card");
  if (rows.empty()) {
    out.add_heading(fmt::format(
        "Of {}, none changed by more than noise. Smaller changes need more drafts to show.", cards));
    return out;
  }
  out.add_heading(
      fmt::format("Of {}, {} changed by more than noise{}.", cards, with_commas(trends.changes.size()),
                  rows.size() < trends.changes.size() ? fmt::format("; showing {}", rows.size()) : ""));
  out.add_note(
      "Before and After are ratings: a rise of 0.7 doubles the odds of being taken over another card.");
  if (trends.timeline.weekly)
    out.add_note("From: the week at which the picks divide most clearly; the change may be gradual.");
  out.add_note(
      "Intervals cover sampling error only, and a change that only just stands out is likely overstated.");
  return out;
}

std::string verdict_line(const Trends& trends, const StudyFrame& frame) {
  const std::vector<CardChange> rows = shown_changes(trends, frame);
  if (rows.empty()) return "No change in it stands out from noise.";
  const CardChange& row = rows.front();
  return fmt::format(
      "It {} from {}, by more than noise: {:+.2f} ({}).", row.change.value > 0 ? "rose" : "fell",
      day_text(trends.timeline.periods[row.first_after].first), row.change.value, interval_text(row.change));
}

Table series_table(const Trends& trends, const StudyFrame& frame, Language language) {
  constexpr Align right = Align::right;
  Table out({{"From", "first_day"},
             {"To", "last_day"},
             {"Drafts", "drafts", right},
             {"Rating", "rating", right},
             {"95%", "", right},
             {"", "rating_low"},
             {"", "rating_high"},
             {"Packs", "choices", right}});
  const auto series = std::ranges::find(trends.series, *frame.card, &CardSeries::card);
  for (std::size_t i = 0; i < trends.timeline.periods.size(); ++i) {
    const Period& period = trends.timeline.periods[i];
    const PeriodRating point = series == trends.series.end() ? PeriodRating() : series->periods[i];
    const auto if_seen = [&](const Cell& cell) { return point.choices > 0 ? cell : Cell(); };
    const Estimate& rating = point.rating;
    out.add_row({Cell::text(day_text(period.first)), Cell::text(day_text(period.last)),
                 Cell::count(period.drafts), if_seen(Cell::number(rating.value, 2)),
                 if_seen(Cell::text(fmt::format("{:.2f} to {:.2f}", rating.low(), rating.high()))),
                 if_seen(Cell::number(rating.low(), 2)), if_seen(Cell::number(rating.high(), 2)),
                 Cell::count(point.choices)});
  }
  out.add_heading(
      fmt::format("{} over time in {}", frame.cards[*frame.card].name_in(language), set_in_words(frame.set)));
  add_draft_lines(out, trends.timeline, frame);
  out.add_heading(verdict_line(trends, frame));
  out.add_note(
      "A rating from few packs is drawn toward the card's overall one. Intervals cover sampling error only.");
  return out;
}

}  // namespace

std::vector<CardChange> shown_changes(const Trends& trends, const StudyFrame& frame) {
  const std::size_t count = trends.changes.size();
  std::vector<CardChange> rows;
  for (std::size_t i = 0; i < count; ++i) {
    const CardChange& row = trends.changes[i];
    const std::size_t greater = row.change.value > 0 ? i : count - 1 - i;
    if (frame.card ? row.card == *frame.card : greater < frame.top.value_or(count)) rows.push_back(row);
  }
  return rows;
}

std::string trends_report(const Trends& trends, const StudyFrame& frame, const OutputStyle& style) {
  if (style.format == OutputFormat::json) return trends_json(trends, frame, style.language);
  Table out =
      frame.card ? series_table(trends, frame, style.language) : changes_table(trends, frame, style.language);
  out.add_note(
      fmt::format("Noise: what any card reaches in 1 of 20 shuffles of the dates ({} shuffles, seed {}).",
                  with_commas(trends.shuffling.shuffles), trends.shuffling.seed));
  out.set_credit(data_credit(frame.counted.sources));
  return out.render(style);
}

}  // namespace ninthpick
