#include "ratings/model/draft_loss.hpp"

#include "ratings/model/softmax.hpp"

namespace ninthpick::model {

std::span<float> DraftLoss::look_at(const Choice& choice) {
  const std::size_t count = choice.cards.size();
  if (values_.size() < count) {
    values_.resize(count);
    features_.resize(count);
  }
  pool_.look(count);
  // In two loops, since reading a vector just after writing its parts stalls the processor.
  for (std::size_t i = 0; i < count; ++i) pool_.describe(choice.cards[i], features_[i]);
  for (std::size_t i = 0; i < count; ++i) values_[i] = pool_.utility(choice.cards[i], features_[i]);
  return std::span(values_).first(count);
}

double DraftLoss::loss(std::size_t draft) {
  double total = 0;
  pool_.clear();
  for (std::size_t index = 0; index < choices_.length(draft); ++index) {
    const Choice choice = choices_.at(draft, index);
    if (choice.cards.size() > 1) {
      const auto chances = look_at(choice);
      to_probabilities(chances);
      total -= std::log(static_cast<double>(chances[choice.taken_index()]));
    }
    pool_.take(choice);
  }
  return total;
}

void DraftLoss::write_utilities(std::size_t draft, std::span<float> utilities) {
  pool_.clear();
  for (std::size_t index = 0; index < choices_.length(draft); ++index) {
    const Choice choice = choices_.at(draft, index);
    std::ranges::copy(look_at(choice), utilities.subspan(choices_.position_of(choice)).begin());
    pool_.take(choice);
  }
}

Factors DraftLoss::add_choice_gradient(const Choice& choice, Parameters& gradient) {
  const auto slopes = look_at(choice);
  to_probabilities(slopes);
  slopes[choice.taken_index()] -= 1;
  Features by_shared = Features::Zero();
  Factors by_offered = Factors::Zero();
  for (std::size_t i = 0; i < slopes.size(); ++i) {
    const std::size_t first = Parameters::of_card(choice.cards[i]);
    const float slope = slopes[i];
    by_shared += slope * features_[i];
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
