#include "ratings/wheel/wheel_tally.hpp"

#include <algorithm>
#include <cmath>

namespace ninthpick {

void WheelTally::add_draft(const WheelModel& wheel, const PickModel& model, const Choices& choices,
                           std::size_t draft) {
  constexpr double least_chance = 1e-9;
  std::array<double, tenths> returned{};
  std::array<std::size_t, tenths> cases{};
  double loss = 0;
  std::size_t count = 0;
  for (const Turn& turn : turns_of(choices, draft)) {
    if (turn.returned.empty()) continue;
    const std::vector<CardSlot> passed = turn.passed();
    const std::vector<double> chances = wheel.chances(model, turn, passed);
    for (std::size_t i = 0; i < passed.size(); ++i, ++count) {
      const double chance = std::clamp(chances[i], least_chance, 1 - least_chance);
      const double outcome = turn.share_returned(passed, passed[i]);
      const auto tenth = static_cast<std::size_t>(chance * tenths);
      predicted[tenth] += chance;
      returned[tenth] += outcome;
      ++cases[tenth];
      loss -= outcome * std::log(chance) + (1 - outcome) * std::log(1 - chance);
    }
  }
  for (std::size_t tenth = 0; tenth < tenths; ++tenth)
    observed[tenth].add_draft(returned[tenth], cases[tenth]);
  log_loss.add_draft(loss, count);
}

}  // namespace ninthpick
