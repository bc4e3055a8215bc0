// A deal and its line of play as a duel's events, so that it can be told like any other game.
#pragma once

#include "sim/solve/deal.hpp"
#include "sim/solve/solver.hpp"

namespace ninthpick::solve {

/// The opening hands, and then each ply of the line, which may have none.
[[nodiscard]] std::vector<duel::Event> events_of(const Seats& decks, const Deal& deal, const Line& line);

}  // namespace ninthpick::solve
