#include "ratings/pairs/color_pool.hpp"

#include <algorithm>
#include <cmath>

#include "ratings/model/softmax.hpp"

namespace ninthpick {
namespace {

constexpr float usual_picks = 45;
/// Shares are out of the pool's size plus this, so that a first pick is not a whole commitment.
constexpr float unmade_picks = 8;
constexpr float recency_decay = 0.85F;
/// The log-odds that a pair gains for each usual card that it can play.
constexpr float leaning_per_card = 0.6F;

}  // namespace

std::vector<ColoredCard> colored_cards(std::span<const CardTraits> traits, std::span<const double> ratings) {
  std::vector<ColoredCard> cards(traits.size());
  for (std::size_t i = 0; i < cards.size(); ++i) {
    const auto rating = static_cast<float>(ratings[i]);
    cards[i] = {traits[i], rating, 2 / (1 + std::exp(-rating))};
  }
  return cards;
}

float in_colors_of(const ColorFloats& values, const CardTraits& card) {
  std::optional<float> found;
  for (unsigned bits = card.colors.bits(); bits != 0; bits &= bits - 1) {
    const float value = values[static_cast<std::size_t>(std::countr_zero(bits))];
    found = card.hybrid ? std::max(value, found.value_or(value)) : std::min(value, found.value_or(value));
  }
  return found.value_or(0);
}

void ColorPool::take(const ColoredCard& card) {
  for (std::size_t c = 0; c < all_colors.size(); ++c) {
    const float has = card.traits.colors.has(all_colors[c]) ? 1 : 0;
    by_count_[c] += (has - by_count_[c]) / (size_ + 1 + unmade_picks);
    by_pull_[c] += card.pull * (has - by_pull_[c]) / (pull_ + card.pull + unmade_picks);
    by_recency_[c] += (1 - recency_decay) * (has * card.pull - by_recency_[c]);
  }
  size_ += 1;
  pull_ += card.pull;
  for (std::size_t pair = 0; pair < pair_count; ++pair) {
    if ((card.traits.pairs >> pair & 1U) != 0) pull_in_pair_[pair] += card.pull;
    leaning_[pair] = leaning_per_card * pull_in_pair_[pair];
  }
  model::to_probabilities(std::span<float>(leaning_));
}

float ColorPool::progress() const {
  return size_ / usual_picks;
}

float ColorPool::playable(const CardTraits& card) const {
  if (card.colors.empty()) return 0;
  float chance = 0;
  for (unsigned bits = card.pairs; bits != 0; bits &= bits - 1)
    chance += leaning_[static_cast<std::size_t>(std::countr_zero(bits))];
  return chance;
}

}  // namespace ninthpick
