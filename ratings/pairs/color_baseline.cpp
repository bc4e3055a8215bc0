#include "ratings/pairs/color_baseline.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Core>

#include "core/support/parallel.hpp"
#include "ratings/model/softmax.hpp"

namespace ninthpick {
namespace {

constexpr int feature_count = 24;
using Features = Eigen::Matrix<float, feature_count, 1>;
using Curvature = Eigen::Matrix<float, feature_count, feature_count>;

/// Enough for two dozen weights. What is left of each card's own is fitted on every draft, with its pairs.
constexpr std::size_t most_baseline_drafts = 1500;
constexpr std::size_t baseline_parts = 16;
constexpr int rounds = 8;
constexpr double shared_precision = 0.05;
constexpr float card_precision = 2;
/// Every card steps at once, and each leaves the others out of account, so they step short.
constexpr float card_damping = 0.7F;

Features features_of(const ColorPool& pool, const ColoredCard& card) {
  const CardTraits& traits = card.traits;
  const float time = pool.progress();
  const float count = in_colors_of(pool.by_count(), traits);
  const float pull = in_colors_of(pool.by_pull(), traits);
  const float recent = in_colors_of(pool.by_recency(), traits);
  const float playable = pool.playable(traits);
  const float deepest = std::ranges::max(pool.by_count());
  const float colorless = traits.colors.empty() ? 1 : 0;
  const float gold = traits.colors.count() > 1 ? 1 : 0;
  const float land = traits.land ? 1 : 0;
  const float basic = traits.rarity == Rarity::basic ? 1 : 0;
  return Features{{count,
                   count * time,
                   std::sqrt(count),
                   pull,
                   pull * time,
                   pull * pull,
                   recent,
                   recent * time,
                   playable,
                   playable * time,
                   playable * playable,
                   colorless * time,
                   colorless * deepest,
                   colorless * std::sqrt(time),
                   gold * time,
                   gold * deepest,
                   gold * count,
                   gold * playable,
                   land * time,
                   land * count,
                   basic * count,
                   card.rating,
                   card.rating * time,
                   card.rating * playable}};
}

struct Weights {
  Features shared = Features::Zero();
  Eigen::ArrayXf cards;  ///< Added to the rating.
};

/// Calls visit(choice, features, utilities) for each choice of a draft that has two cards or more.
template <class Visit>
void follow(const Choices& choices, std::size_t draft, std::span<const ColoredCard> cards,
            const Weights& weights, Visit visit) {
  ColorPool pool;
  std::vector<Features> features;
  std::vector<float> utilities;
  for (const Choice choice : choices.of(draft)) {
    features.clear();
    utilities.clear();
    for (const CardSlot card : choice.cards) {
      features.push_back(features_of(pool, cards[card]));
      utilities.push_back(cards[card].rating + weights.cards[card] + weights.shared.dot(features.back()));
    }
    if (choice.cards.size() > 1) visit(choice, features, utilities);
    pool.take(cards[choice.taken]);
  }
}

struct Slopes {
  double loss = 0;
  Features shared = Features::Zero();
  Curvature curvature = Curvature::Zero();
  Eigen::ArrayXf cards;
  Eigen::ArrayXf card_curvature;

  explicit Slopes(std::size_t count)
      : cards(Eigen::ArrayXf::Zero(static_cast<Eigen::Index>(count))), card_curvature(cards) {}

  void add(const Choice& choice, const std::vector<Features>& features, std::span<const float> chances,
           bool with_shared) {
    const std::size_t taken = choice.taken_index();
    loss -= std::log(chances[taken]);
    cards[choice.taken] += 1;
    Features mean = Features::Zero();
    for (std::size_t i = 0; i < chances.size(); ++i) {
      cards[choice.cards[i]] -= chances[i];
      card_curvature[choice.cards[i]] += chances[i] * (1 - chances[i]);
      mean += chances[i] * features[i];
    }
    if (!with_shared) return;
    shared += features[taken] - mean;
    for (std::size_t i = 0; i < chances.size(); ++i) {
      const Features apart = features[i] - mean;
      curvature.noalias() += (chances[i] * apart).lazyProduct(apart.transpose());
    }
  }
};

/// A Newton step, halved until it helps. Returns the cards' slopes where it ends.
Slopes step_shared(Features& shared, const std::function<Slopes(bool with_shared)>& slopes) {
  constexpr int most_halvings = 4;
  Slopes start = slopes(true);
  const Features from = shared;
  Eigen::MatrixXd curvature = start.curvature.cast<double>();
  curvature.diagonal().array() += shared_precision;
  const Eigen::VectorXd slope = start.shared.cast<double>() - shared_precision * from.cast<double>();
  Features step = curvature.ldlt().solve(slope).cast<float>();
  for (int i = 0; i < most_halvings; ++i, step /= 2) {
    shared = from + step;
    Slopes end = slopes(false);
    if (end.loss <= start.loss) return end;
  }
  shared = from;
  return start;
}

Weights fit_baseline(const Choices& choices, std::span<const ColoredCard> cards, unsigned threads) {
  const DraftSubset drafts = sample_of(choices.all(), most_baseline_drafts);
  Weights weights{.cards = Eigen::ArrayXf::Zero(std::ssize(cards))};
  const auto slopes = [&](bool with_shared) {
    std::vector<Slopes> sums(baseline_parts, Slopes(cards.size()));
    parallel_for(baseline_parts, threads, [&](std::size_t part) {
      const auto add = [&](const Choice& choice, const auto& features, std::span<float> values) {
        sums[part].add(choice, features, model::to_probabilities(values), with_shared);
      };
      for (std::size_t i = part; i < drafts.size(); i += baseline_parts)
        follow(choices, drafts[i], cards, weights, add);
    });
    Slopes total(cards.size());
    total.loss = shared_precision / 2 * weights.shared.squaredNorm();
    for (const Slopes& part : sums) {
      total.loss += part.loss;
      total.shared += part.shared;
      total.curvature += part.curvature;
      total.cards += part.cards;
      total.card_curvature += part.card_curvature;
    }
    return total;
  };
  for (int round = 0; round < rounds; ++round) {
    const Slopes at = step_shared(weights.shared, slopes);
    const Eigen::ArrayXf step =
        (at.cards - card_precision * weights.cards) / (at.card_curvature + card_precision);
    weights.cards += card_damping * step.max(-1.0F).min(1.0F);
  }
  return weights;
}

}  // namespace

PickChances color_baseline(const Choices& choices, std::span<const ColoredCard> cards, unsigned threads) {
  const Weights weights = fit_baseline(choices, cards, threads);
  std::vector<float> utilities(choices.shown_count());
  parallel_for(choices.draft_count(), threads, [&](std::size_t draft) {
    follow(choices, draft, cards, weights,
           [&](const Choice& choice, const std::vector<Features>&, std::span<const float> values) {
             std::ranges::copy(values, utilities.data() + choices.position_of(choice));
           });
  });
  return {choices, std::move(utilities), threads};
}

}  // namespace ninthpick
