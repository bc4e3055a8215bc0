#include "ratings/model/draft_loss.hpp"

#include "ratings/model/softmax.hpp"

namespace ninthpick::model {

double DraftLoss::loss(std::size_t draft) {
  double total = 0;
  pool_.clear();
  for (const Choice choice : choices_.of(draft)) {
    if (choice.cards.size() > 1) {
      const auto chances = to_probabilities(pool_.utilities(choice.cards));
      total -= std::log(static_cast<double>(chances[choice.taken_index()]));
    }
    pool_.take(choice);
  }
  return total;
}

void DraftLoss::write_utilities(std::size_t draft, std::span<float> utilities) {
  pool_.clear();
  for (const Choice choice : choices_.of(draft)) {
    std::ranges::copy(pool_.utilities(choice.cards), utilities.subspan(choices_.position_of(choice)).begin());
    pool_.take(choice);
  }
}

Factors DraftLoss::add_choice_gradient(const Choice& choice, Parameters& gradient) {
  const auto slopes = to_probabilities(pool_.utilities(choice.cards));
  slopes[choice.taken_index()] -= 1;
  Features by_shared = Features::Zero();
  Factors by_offered = Factors::Zero();
  for (std::size_t i = 0; i < slopes.size(); ++i) {
    const std::size_t first = Parameters::of_card(choice.cards[i]);
    const float slope = slopes[i];
    by_shared += slope * pool_.features(i);
    by_offered += slope * weights_.parameters.at<Factors>(first + wants_offset);
    gradient.at<OwnTerms>(first) += slope * pool_.growth();
    gradient.at<Factors>(first + wants_offset) += slope * pool_.offered();
  }
  const auto [upper, share] = pool_.blend();
  gradient.at<Features>(Parameters::of_knot(upper)) += share * by_shared;
  if (upper > 0) gradient.at<Features>(Parameters::of_knot(upper - 1)) += (1 - share) * by_shared;
  return pool_.offer_scale() * by_offered;
}

void DraftLoss::add_gradient(std::size_t draft, Parameters& gradient) {
  pool_.clear();
  steps_.resize(choices_.length(draft));
  for (std::size_t index = 0; index < steps_.size(); ++index) {
    const Choice choice = choices_.at(draft, index);
    steps_[index].by_offers =
        choice.cards.size() > 1 ? add_choice_gradient(choice, gradient) : Factors::Zero().eval();
    steps_[index].counted = pool_.take(choice);
  }
  // A card's offer counts in every later choice, so going backwards costs one step for each pick.
  Factors later = Factors::Zero();
  for (std::size_t index = steps_.size(); index-- > 0;) {
    gradient.at<Factors>(Parameters::of_card(choices_.at(draft, index).taken) + offers_offset) +=
        steps_[index].counted * later;
    later = offer_decay * later + steps_[index].by_offers;
  }
}

}  // namespace ninthpick::model
