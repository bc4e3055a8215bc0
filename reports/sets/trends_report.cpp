#include "reports/sets/trends_report.hpp"

#include <fmt/core.h>

#include "core/support/text.hpp"
#include "reports/format/counted_words.hpp"
#include "reports/format/fields_json.hpp"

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

/// Those that the frame's `card` and `top` leave, in the same order.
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

Fields card_change_fields(const CardChange& row, const Timeline& timeline, const StudyFrame& frame,
                          Language language) {
  return frame.card_fields(row.card, language, "Card") +
         Fields{{"", "Colours", frame.colors_cell(row.card)}} +
         change_fields(row, timeline.periods, timeline.weekly);
}

Json trends_json(const Trends& trends, const StudyFrame& frame, Language language) {
  const Timeline& timeline = trends.timeline;
  Json json = frame.head_json();
  json.update({{"undated_drafts", timeline.undated},
               {"outside_drafts", timeline.outside},
               {"guessed_dates", timeline.guessed},
               {"seed", trends.shuffling.seed},
               {"shuffles", trends.shuffling.shuffles},
               {"by", timeline.weekly ? "week" : "range"},
               {"cards_tested", trends.series.size()},
               {"changes_found", trends.changes.size()},
               {"cards", Json::array()}});
  json["changes"] = records_json(shown_changes(trends, frame), [&](const CardChange& row) {
    return card_change_fields(row, timeline, frame, language);
  });
  json["periods"] = records_json(timeline.periods, period_fields);
  for (const CardSeries& series : trends.series) {
    if (frame.card && series.card != *frame.card) continue;
    Json& row = json["cards"].emplace_back(record_json(frame.card_fields(series.card, language)));
    row["rating"] = series.rating;
    row["series"] = records_json(series.periods, series_fields);
  }
  return json;
}

Table changes_table(const Trends& trends, const StudyFrame& frame, Language language) {
  const std::vector<CardChange> rows = shown_changes(trends, frame);
  Table out = table_of(
      rows, [&](const CardChange& row) { return card_change_fields(row, trends.timeline, frame, language); });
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
  const auto series = std::ranges::find(trends.series, *frame.card, &CardSeries::card);
  Table out(columns_of(period_fields({}) + series_fields({})));
  for (std::size_t i = 0; i < trends.timeline.periods.size(); ++i) {
    const PeriodRating point = series == trends.series.end() ? PeriodRating() : series->periods[i];
    out.add_row(cells_of(period_fields(trends.timeline.periods[i]) + series_fields(point)));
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

Fields change_fields(const CardChange& change, std::span<const Period> periods, bool weekly) {
  const double by = change.change.value;
  return Fields{{"from", weekly ? "From" : "", Cell::text(day_text(periods[change.first_after].first))},
                {"before", "Before", Cell::number(change.before.rating.value, 2)},
                {"after", "After", Cell::number(change.after.rating.value, 2)},
                {"change", "Change", Cell::signed_number(by, 2).in(by > 0 ? Tone::green : Tone::red)},
                {"", "95%", Cell::figure(interval_text(change.change))}} +
         bounds("change", change.change) +
         Fields{{"choices_before", "Packs before", Cell::count(change.before.choices)},
                {"choices_after", "Packs after", Cell::count(change.after.choices)},
                {"p_value", "", Cell::number(change.p_value, 4)}};
}

Fields period_fields(const Period& period) {
  return {{"first_day", "From", Cell::text(day_text(period.first))},
          {"last_day", "To", Cell::text(day_text(period.last)), in_json | in_csv},
          {"drafts", "Drafts", Cell::count(period.drafts), in_json | in_csv}};
}

Fields series_fields(const PeriodRating& point) {
  const Estimate& rating = point.rating;
  const Fields figures{
      {"rating", "Rating", Cell::number(rating.value, 2)},
      {"", "95%", Cell::figure(fmt::format("{:.2f} to {:.2f}", rating.low(), rating.high()))}};
  return known_if(point.choices > 0, figures + bounds("rating", rating)) +
         Fields{{"choices", "Packs", Cell::count(point.choices)}};
}

std::string trends_report(const Trends& trends, const StudyFrame& frame, const OutputStyle& style) {
  if (style.format == OutputFormat::json) return json_text(trends_json(trends, frame, style.language));
  Table out =
      frame.card ? series_table(trends, frame, style.language) : changes_table(trends, frame, style.language);
  out.add_note(
      fmt::format("Noise: what any card reaches in 1 of 20 shuffles of the dates ({} shuffles, seed {}).",
                  with_commas(trends.shuffling.shuffles), trends.shuffling.seed));
  out.set_credit(data_credit(frame.counted.sources));
  return out.render(style);
}

}  // namespace ninthpick
