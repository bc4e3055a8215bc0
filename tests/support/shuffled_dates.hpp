// Drafts fitted once, whose dates can then be shuffled to see how often `trends` cries wolf.
#pragma once

#include "analysis/studies/trends.hpp"
#include "core/support/random.hpp"

namespace ninthpick::test {

struct FittedDrafts {
  Choices choices;
  PickModel model;
  std::vector<DraftFacts> records;
  PickChances chances;

  FittedDrafts(const DraftSet& set, const DraftSource& drafts, const CardLookup& cards)
      : choices(set),
        model(fit_pick_model(choices, choices.add(drafts, cards))),
        records(choices.facts()),
        chances(choices, context_utilities(model, choices, choices.all())) {}
  FittedDrafts(const DraftList& drafts, const CardLookup& cards)
      : FittedDrafts(drafts.drafts().front().set, drafts, cards) {}
  FittedDrafts(const FittedDrafts&) = delete;
  FittedDrafts& operator=(const FittedDrafts&) = delete;

  /// In how many of so many shuffles of the dates any change is reported.
  [[nodiscard]] int alarms_in_shuffles(std::uint64_t shuffles) const {
    int alarms = 0;
    for (std::uint64_t shuffle = 0; shuffle < shuffles; ++shuffle) {
      std::vector<DraftFacts> dates = records;
      Random(99, shuffle).shuffle(dates);
      std::vector<DraftFacts> shuffled = records;
      for (std::size_t i = 0; i < dates.size(); ++i) shuffled[i].day = dates[i].day;
      const ShuffleOptions options{.seed = shuffle, .shuffles = 199, .threads = 1};
      alarms += find_changes(model, chances, make_timeline(shuffled), options).empty() ? 0 : 1;
    }
    return alarms;
  }
};

}  // namespace ninthpick::test
