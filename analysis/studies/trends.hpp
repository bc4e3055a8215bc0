// Each card's rating through time, and the changes that stand out from noise.
#pragma once

#include "analysis/studies/timeline.hpp"
#include "ratings/counts/standings.hpp"
#include "ratings/model/pick_model.hpp"
#include "ratings/trends/change_scan.hpp"

namespace ninthpick {

/// The chance of reporting any change at all, when no card changed.
inline constexpr double trend_level = 0.05;

struct PeriodRating {
  Estimate rating;
  std::size_t choices = 0;  ///< With none, the rating says nothing.
};

struct CardSeries {
  CardSlot card = 0;
  double rating = 0;                  ///< Over all the drafts.
  std::vector<PeriodRating> periods;  ///< One for each of the timeline's.
};

struct CardChange {
  CardSlot card = 0;
  std::size_t first_after = 0;  ///< The period from which `after` holds.
  PeriodRating before;
  PeriodRating after;
  Estimate change;
  double p_value = 1;  ///< Allowing for every card and date tried.
};

/// The greatest rise first, and the greatest fall last. `chances` are the model's, and of its cards.
[[nodiscard]] std::vector<CardChange> find_changes(const PickModel& model, const PickChances& chances,
                                                   const Timeline& timeline, const ShuffleOptions& options);

/// For each card that the timeline's drafts had to choose about, best first.
[[nodiscard]] std::vector<CardSeries> rating_series(const PickModel& model, const PickChances& chances,
                                                    const Timeline& timeline, unsigned threads = 0);

struct Trends {
  Timeline timeline;
  ShuffleOptions shuffling;
  std::vector<CardChange> changes;
  std::vector<CardSeries> series;
};

[[nodiscard]] Trends find_trends(const PickModel& model, const Choices& choices, Timeline timeline,
                                 const ShuffleOptions& options);

}  // namespace ninthpick
