// What is asked of a deck, and how its games start.
#pragma once

#include "sim/goal/goal.hpp"
#include "sim/mulligan/mulligan.hpp"

namespace ninthpick {

struct GoalRules {
  Goal goal;
  /// A deal that fails this is replaced at no cost, before any mulligan. In it, lands and sources count the
  /// lands in the hand. It does not go with smoothing.
  std::optional<Goal> redraw_unless;
  int turns = 7;
  int opening_cards = hand_size;  ///< Mulligans and smoothing need seven.
  MulliganRule mulligan = MulliganRule::none;
  Smoothing smoothing = Smoothing::none;
};

}  // namespace ninthpick
