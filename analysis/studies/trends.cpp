#include "analysis/studies/trends.hpp"

#include <cmath>
#include <iterator>

#include "core/support/parallel.hpp"
#include "ratings/trends/period_shifts.hpp"

namespace ninthpick {
namespace {

/// Each card's rating in the periods from `first` up to `end`.
std::vector<PeriodRating> ratings_in(const PickModel& model, const PickChances& chances,
                                     const Timeline& timeline, std::size_t first, std::size_t end) {
  std::vector<DatedDraft> drafts;
  std::ranges::copy_if(timeline.drafts, std::back_inserter(drafts),
                       [&](const DatedDraft& draft) { return draft.period >= first && draft.period < end; });
  std::vector<PeriodRating> ratings;
  for (const auto& [shift, choices] : shifts_in(chances, std::move(drafts))) {
    const double overall = model.rating(static_cast<CardSlot>(ratings.size())).value;
    ratings.push_back({{overall + shift.value, shift.error}, choices});
  }
  return ratings;
}

}  // namespace

std::vector<CardChange> find_changes(const PickModel& model, const PickChances& chances,
                                     const Timeline& timeline, const ShuffleOptions& options) {
  const std::size_t periods = timeline.periods.size();
  const auto evidence = scan_for_changes(chances, timeline.drafts, periods, options);
  std::vector<std::vector<CardChange>> by_period(periods);
  for (std::size_t card = 0; card < evidence.size(); ++card) {
    const ChangeEvidence& found = evidence[card];
    if (found.p_value > trend_level) continue;
    by_period[found.first_after].push_back(
        {.card = static_cast<CardSlot>(card), .first_after = found.first_after, .p_value = found.p_value});
  }
  parallel_for(periods, options.threads, [&](std::size_t period) {
    if (by_period[period].empty()) return;
    const auto before = ratings_in(model, chances, timeline, 0, period);
    const auto after = ratings_in(model, chances, timeline, period, periods);
    for (CardChange& row : by_period[period]) {
      row.before = before[row.card];
      row.after = after[row.card];
      row.change = {row.after.rating.value - row.before.rating.value,
                    std::hypot(row.after.rating.error, row.before.rating.error)};
    }
  });

  std::vector<CardChange> changes;
  for (const auto& rows : by_period) {
    // People can each warm to a card while a change in who drafts cools the crowd. That is no clear trend.
    std::ranges::copy_if(rows, std::back_inserter(changes), [&](const CardChange& row) {
      return (row.change.value > 0) == evidence[row.card].rose;
    });
  }
  std::ranges::stable_sort(changes, std::greater(), [](const CardChange& row) { return row.change.value; });
  return changes;
}

std::vector<CardSeries> rating_series(const PickModel& model, const PickChances& chances,
                                      const Timeline& timeline, unsigned threads) {
  std::vector<std::vector<PeriodRating>> by_period(timeline.periods.size());
  parallel_for(by_period.size(), threads, [&](std::size_t period) {
    by_period[period] = ratings_in(model, chances, timeline, period, period + 1);
  });
  std::vector<CardSeries> all;
  for (std::size_t slot = 0; slot < chances.card_count(); ++slot) {
    const auto card = static_cast<CardSlot>(slot);
    CardSeries series{.card = card, .rating = model.rating(card).value};
    for (const auto& ratings : by_period) series.periods.push_back(ratings[card]);
    if (std::ranges::any_of(series.periods, [](const PeriodRating& period) { return period.choices > 0; }))
      all.push_back(std::move(series));
  }
  std::ranges::stable_sort(all, std::greater(), &CardSeries::rating);
  return all;
}

Trends find_trends(const PickModel& model, const Choices& choices, Timeline timeline,
                   const ShuffleOptions& options) {
  const unsigned threads = options.threads;
  const PickChances chances(choices, context_utilities(model, choices, choices.all(), threads), threads);
  auto changes = find_changes(model, chances, timeline, options);
  auto series = rating_series(model, chances, timeline, threads);
  return {std::move(timeline), options, std::move(changes), std::move(series)};
}

}  // namespace ninthpick
