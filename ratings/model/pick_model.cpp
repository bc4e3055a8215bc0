#include "ratings/model/pick_model.hpp"

#include "ratings/model/pool_state.hpp"
#include "ratings/model/softmax.hpp"
#include "ratings/model/trainer.hpp"

namespace ninthpick {

std::vector<double> values_of(std::span<const CardRating> ratings) {
  std::vector<double> values(ratings.size());
  std::ranges::transform(ratings, values.begin(), &CardRating::value);
  return values;
}

PickModel::PickModel(CardTable cards, std::vector<CardRating> ratings,
                     std::shared_ptr<const model::Weights> weights)
    : data_(std::make_shared<Data>(Data{std::move(cards), std::move(ratings), std::move(weights)})) {}

PickModel PickModel::extended_to(const CardTable& cards) const {
  std::vector<CardRating> ratings = data_->ratings;
  const std::size_t known = ratings.size();
  if (cards.size() == known) return *this;
  for (std::size_t card = known; card < cards.size(); ++card) {
    double sum = 0;
    double count = 0;
    for (std::size_t other = 0; other < known; ++other) {
      if (cards.traits()[other].rarity != cards.traits()[card].rarity) continue;
      sum += ratings[other].value;
      count += 1;
    }
    ratings.push_back({.value = count > 0 ? sum / count : 0});
  }
  auto grown = std::make_shared<model::Weights>(cards, values_of(ratings));
  std::ranges::copy(weights().parameters.values, grown->parameters.values.begin());
  std::ranges::copy(weights().inputs, grown->inputs.begin());
  return {cards, std::move(ratings), std::move(grown)};
}

PickModel::Parts PickModel::parts() const {
  const auto names = cards().names();
  return {{names.begin(), names.end()}, cards().traits(), data_->ratings, weights().parameters.values};
}

PickModel::PickModel(Parts parts) {
  CardTable cards;
  for (std::size_t card = 0; card < parts.names.size(); ++card)
    cards.add(parts.names[card], parts.traits.at(card));
  auto weights = std::make_shared<model::Weights>(cards, values_of(parts.ratings));
  weights->parameters.values = std::move(parts.weights);
  *this = PickModel(std::move(cards), std::move(parts.ratings), std::move(weights));
}

Drafter::Drafter(const PickModel& model)
    : model_(model), pool_(std::make_unique<model::PoolState>(model_.weights())) {}

Drafter::~Drafter() = default;

std::span<const float> Drafter::utilities(std::span<const CardSlot> cards) {
  return pool_->utilities(cards);
}

std::span<const float> Drafter::probabilities(std::span<const CardSlot> cards) {
  return model::to_probabilities(pool_->utilities(cards));
}

void Drafter::take(const Choice& choice) {
  pool_->take(choice);
}

std::array<float, pair_count> Drafter::leaning() const {
  pool_->utilities({});
  std::array<float, pair_count> chances{};
  std::copy_n(pool_->leaning().data(), pair_count, chances.begin());
  return chances;
}

std::vector<float> context_utilities(const PickModel& model, const Choices& choices,
                                     const DraftSubset& drafts, unsigned threads) {
  return model::utilities_under(model.extended_to(choices.cards()).weights(), choices, drafts, threads);
}

}  // namespace ninthpick
