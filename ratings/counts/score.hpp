// The score: how often a card was passed, for each copy of it in a booster. Lower is better.
#pragma once

#include <optional>

namespace ninthpick {

/// Nothing for a card that boosters do not hold.
[[nodiscard]] std::optional<double> pass_score(double times_passed, double expected_copies);

/// Whether a score rests on too little, given the copies expected among as many boosters as the logs' owners
/// opened. A card that always goes second is passed to them that many times, and below three a count of
/// zero happens by luck more than once in twenty (e^-3), so a first pick cannot be told from a second.
[[nodiscard]] bool is_thin_sample(double copies_opened);

}  // namespace ninthpick
