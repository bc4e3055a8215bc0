#include "analysis/studies/wheel_by_pick.hpp"

#include <algorithm>

namespace ninthpick {
namespace {

/// Enough to pin the model's mean to about half a point. Drafts are in order of ID, so the first are a random
/// sample.
constexpr std::size_t most_modelled = 1000;

}  // namespace

std::vector<std::vector<WheelAtPick>> wheels_by_pick(const WheelModel& wheel, const PickModel& model,
                                                     const Choices& choices, int lap) {
  std::vector<std::vector<WheelAtPick>> cards(choices.cards().size());
  for (std::size_t draft = 0; draft < choices.draft_count(); ++draft) {
    if (choices.facts(draft).lap != lap) continue;
    for (const Turn& turn : turns_of(choices, draft)) {
      if (turn.returned.empty() || turn.returning == 0) continue;
      const std::vector<CardSlot> passed = turn.passed();
      const auto pick = static_cast<std::size_t>(turn.number);
      std::vector<double> chances;
      for (auto copy = passed.begin(); copy != passed.end(); ++copy) {
        if (cards[*copy].size() <= pick) cards[*copy].resize(pick + 1);
        WheelAtPick& tally = cards[*copy][pick];
        tally.pick = turn.number;
        if (std::count(passed.begin(), copy, *copy) < std::ranges::count(turn.returned, *copy))
          ++tally.returned;
        if (++tally.passed > most_modelled) continue;
        if (chances.empty()) chances = wheel.chances(model, turn, passed);
        const double chance = chances[static_cast<std::size_t>(copy - passed.begin())];
        tally.modelled += (chance - tally.modelled) / static_cast<double>(tally.passed);
      }
    }
  }
  for (auto& picks : cards) std::erase_if(picks, [](const WheelAtPick& tally) { return tally.passed == 0; });
  return cards;
}

}  // namespace ninthpick
