#include "ratings/model/pick_model.hpp"

#include "ratings/model/pool_state.hpp"
#include "ratings/model/softmax.hpp"
#include "ratings/model/trainer.hpp"

namespace ninthpick {
namespace {}  // namespace

std::vector<double> values_of(std::span<const CardRating> ratings) {
  std::vector<double> values(ratings.size());
  std::ranges::transform(ratings, values.begin(), &CardRating::value);
  return values;
}

struct PickModel::Data {
  CardTable cards;
  std::vector<CardRating> ratings;
  std::shared_ptr<const model::Weights> weights;
};

PickModel::PickModel(CardTable cards, std::vector<CardRating> ratings,
                     std::shared_ptr<const model::Weights> weights)
    : data_(std::make_shared<Data>(Data{std::move(cards), std::move(ratings), std::move(weights)})) {}

const CardTable& PickModel::cards() const {
  return data_->cards;
}

const CardRating& PickModel::rating(CardSlot card) const {
  return data_->ratings[card];
}

std::span<const CardRating> PickModel::ratings() const {
  return data_->ratings;
}

const model::Weights& PickModel::weights() const {
  return *data_->weights;
}

PickModel PickModel::extended_to(const CardTable& cards) const {
  std::vector<CardRating> ratings = data_->ratings;
  const std::size_t known = ratings.size();
  if (cards.size() == known) return *this;
  for (std::size_t card = known; card < cards.size(); ++card) {
    double sum = 0;
    double count = 0;
    for (std::size_t other = 0; other < known; ++other) {
      if (cards[static_cast<CardSlot>(other)].rarity != cards[static_cast<CardSlot>(card)].rarity) continue;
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
  Parts parts{
      {cards().names().begin(), cards().names().end()}, {}, data_->ratings, weights().parameters.values};
  for (std::size_t card = 0; card < cards().size(); ++card)
    parts.traits.push_back(cards()[static_cast<CardSlot>(card)]);
  return parts;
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
  pool_->look(cards.size());
  values_.clear();
  model::Features features;
  for (const CardSlot card : cards) {
    pool_->describe(card, features);
    values_.push_back(pool_->utility(card, features));
  }
  return values_;
}

std::span<const float> Drafter::probabilities(std::span<const CardSlot> cards) {
  utilities(cards);
  model::to_probabilities(std::span(values_));
  return values_;
}

void Drafter::take(const Choice& choice) {
  pool_->take(choice);
}

std::array<float, pair_count> Drafter::leaning() const {
  pool_->look(0);
  std::array<float, pair_count> chances{};
  std::copy_n(pool_->leaning().data(), pair_count, chances.begin());
  return chances;
}

std::vector<float> context_utilities(const PickModel& model, const Choices& choices,
                                     const DraftSubset& drafts, unsigned threads) {
  return model::utilities_under(model.extended_to(choices.cards()).weights(), choices, drafts, threads);
}

}  // namespace ninthpick
