// What some model expected of each choice, beside what happened. Trends and pairs are both patterns in the
// difference between the two.
#pragma once

#include <span>
#include <vector>

#include "ratings/choices/choices.hpp"

namespace ninthpick {

/// One card in one pack, with all its copies there.
struct Sighting {
  CardSlot card = 0;
  float chance = 0;
  bool taken = false;

  /// The slope of the log-likelihood in the card's utility.
  [[nodiscard]] float surprise() const { return (taken ? 1.0F : 0.0F) - chance; }
  /// The variance of the surprise, if the model is right.
  [[nodiscard]] float information() const { return chance * (1 - chance); }
};

class PickChances {
 public:
  /// From a utility at each Choices::position_of. The choices must outlive this.
  PickChances(const Choices& choices, std::vector<float> utilities, unsigned threads = 0);

  [[nodiscard]] const Choices& choices() const { return *choices_; }
  [[nodiscard]] std::size_t card_count() const { return choices_->cards().size(); }

  /// Calls visit(Sighting) for each card of the pack, unless there was nothing to choose between.
  template <class Visit>
  void in_choice(const Choice& choice, Visit&& visit) const {
    const float* chance = chances_.data() + choices_->position_of(choice);
    for (const CardSlot card : choice.cards) {
      if (*chance > 0) visit(Sighting{card, *chance, card == choice.taken});
      ++chance;
    }
  }

  template <class Visit>
  void in_draft(std::size_t draft, Visit&& visit) const {
    for (const Choice choice : choices_->of(draft)) in_choice(choice, visit);
  }

 private:
  const Choices* choices_;
  std::vector<float> chances_;  ///< A card's first copy has the chance of them all, and the others zero.
};

}  // namespace ninthpick
