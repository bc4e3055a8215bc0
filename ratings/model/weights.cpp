#include "ratings/model/weights.hpp"

#include <algorithm>
#include <cmath>

namespace ninthpick::model {
namespace {

/// By held-out loss.
constexpr float pull_of_quality = 0.3F;

}  // namespace

Weights::Weights(const CardTable& cards, const std::vector<double>& ratings)
    : parameters(cards.size()), inputs(cards.size()) {
  for (std::size_t card = 0; card < cards.size(); ++card) {
    CardInputs& input = inputs[card];
    input.traits = cards.traits()[card];
    for (int pair = 0; pair < input.plays_in.size(); ++pair)
      input.plays_in[pair] = static_cast<float>((input.traits.pairs >> pair) & 1);
    input.plays_at_first = input.plays_in.sum() / pair_count;
    const int colors = input.traits.colors.count();
    input.gold = colors > 1 && !input.traits.hybrid && !input.traits.land;
    if (input.traits.hybrid || colors > 2) input.color_share = 1.0F / static_cast<float>(colors);
  }
  set_ratings(ratings);
}

void Weights::set_ratings(const std::vector<double>& ratings) {
  // Qualities are standardised, since ratings spread more as the data grow and differ between sets.
  double count = 1;
  double sum = 0;
  double squares = 1;
  for (std::size_t card = 0; card < inputs.size(); ++card) {
    if (inputs[card].traits.rarity == Rarity::basic) continue;
    count += 1;
    sum += ratings[card];
    squares += ratings[card] * ratings[card];
  }
  const double mean = sum / count;
  const double spread = std::sqrt(squares / count - mean * mean);
  for (std::size_t card = 0; card < inputs.size(); ++card) {
    parameters.values[Parameters::of_card(card)] = static_cast<float>(ratings[card]);
    inputs[card].quality = static_cast<float>(std::clamp((ratings[card] - mean) / spread, -3.0, 3.0));
    inputs[card].pull = std::exp(pull_of_quality * inputs[card].quality);
  }
}

}  // namespace ninthpick::model
