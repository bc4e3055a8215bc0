// Targets for a deck's figures, such as "dead_turn[2] < 0.3" or "play.castable[Serra Angel] >= 50%".
#pragma once

#include "sim/goldfish/deck_check.hpp"

namespace ninthpick {

/// How a target fared on one seat.
struct ExpectationResult {
  std::string expression;
  PlayOrder order = PlayOrder::play;
  std::optional<CardKind> card;  ///< The spell meant, or the worst one if the target is for them all.
  std::optional<Mean> figure;    ///< Nothing if no game has it, and then the target is missed.
  bool share = false;
  bool met = false;        ///< By the estimate.
  bool uncertain = false;  ///< The interval lies on both sides of the target.
};

class DeckExpectation {
 public:
  /// Throws UsageError, with a caret under the fault and the nearest name. `source` is what the
  /// front end calls the place where a target is written.
  DeckExpectation(std::string_view expression, const SimDeck& deck, const std::string& source);

  /// One result for the seat that was named, else one for each. The check is of the same deck.
  [[nodiscard]] std::vector<ExpectationResult> test(const DeckCheck& check) const;

 private:
  class Parser;

  [[nodiscard]] bool holds(double value) const;

  std::string expression_;
  std::optional<PlayOrder> order_;
  std::size_t figure_ = 0;
  /// The turn less 1, or places in DeckCheck::spells; the figure must hold for each.
  std::vector<std::size_t> indices_;
  bool below_ = false;
  bool or_equal_ = false;
  double target_ = 0;
};

}  // namespace ninthpick
