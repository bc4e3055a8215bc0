// The chance to win a duel, as the value of a hand or of a deck. A stall or a draw is no win.
#pragma once

#include "sim/compare/yardstick.hpp"
#include "sim/duel/matches/field.hpp"
#include "sim/duel/terms.hpp"
#include "sim/mulligan/hand_model.hpp"

namespace ninthpick::duel {

/// Whom every hand or deck plays, and how.
struct Opposition {
  /// Against the one deck. Several decks that each met their own mirror would all win half.
  Opposition(const Terms& how, const SimDeck& mirrored, unsigned threads = 0);
  Opposition(const Terms& how, Field opponents) : terms(how), field(std::move(opponents)) {}

  Terms terms;
  Players players{terms};
  Field field;
  bool mirror = false;
};

/// After a mulligan, hands are kept by the terms' rule. No penalty is needed, since a lost card loses games.
[[nodiscard]] std::unique_ptr<HandModel> win_model(const SimDeck& deck,
                                                   std::shared_ptr<const Opposition> opposition,
                                                   unsigned threads = 0);
[[nodiscard]] Yardstick win_yardstick(std::shared_ptr<const Opposition> opposition, unsigned threads = 0);

}  // namespace ninthpick::duel
