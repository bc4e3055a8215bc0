#include "ratings/pairs/pair_themes.hpp"

#include <Eigen/Core>

#include <map>

#include "core/support/parallel.hpp"
#include "core/support/random.hpp"

namespace ninthpick {
namespace {

constexpr std::uint32_t folds = 8;
constexpr std::size_t most_themes = 8;
constexpr int power_steps = 50;
/// Added to each variance, so that a pair that hardly met counts for little.
constexpr float variance_floor = 2;

struct Theme {
  Eigen::VectorXf cards;  ///< Of unit length.
  float strength = 0;
};

/// The eigenvectors whose values pass the greatest that noise gives, by power iteration.
std::vector<Theme> themes_of(const Eigen::MatrixXf& scores) {
  const float noise_edge = 2 * std::sqrt(scores.squaredNorm() / static_cast<float>(scores.rows()));
  std::vector<Theme> themes;
  Random random(1);
  while (noise_edge > 0 && themes.size() < most_themes) {
    Eigen::VectorXf cards(scores.rows());
    for (float& value : cards) value = static_cast<float>(random.normal());
    for (int step = 0; step < power_steps; ++step) {
      // The shift keeps the iteration from the negative eigenvalues.
      cards = (scores * cards + noise_edge / 2 * cards).eval();
      for (const Theme& theme : themes) cards -= theme.cards.dot(cards) * theme.cards;
      cards.normalize();
    }
    const float value = cards.dot(scores * cards);
    if (value <= noise_edge) break;
    // Noise inflates the value and blurs the vector, by amounts that random matrix theory gives.
    themes.push_back({cards, std::sqrt(value * value - noise_edge * noise_edge)});
  }
  return themes;
}

}  // namespace

std::vector<float> suggested_by_themes(std::span<const PairEffects> pairs, unsigned threads) {
  std::vector<float> suggested(pairs.size());
  if (pairs.empty()) return suggested;
  std::map<CardSlot, Eigen::Index> rows;
  for (const PairEffects& pair : pairs) {
    for (const CardSlot card : {pair.first, pair.second}) rows.try_emplace(card, std::ssize(rows));
  }
  const auto fold_of = [](std::size_t pair) { return Random(1, pair).below(folds); };
  parallel_for(folds, threads, [&](std::size_t fold) {
    Eigen::MatrixXf scores = Eigen::MatrixXf::Zero(std::ssize(rows), std::ssize(rows));
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      if (fold_of(i) == fold) continue;
      const Eigen::Index first = rows.at(pairs[i].first);
      const Eigen::Index second = rows.at(pairs[i].second);
      scores(first, second) = scores(second, first) =
          pairs[i].held.surprise / std::sqrt(pairs[i].held.variance + variance_floor);
    }
    for (const Theme& theme : themes_of(scores)) {
      for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (fold_of(i) != fold) continue;
        suggested[i] +=
            theme.strength * theme.cards[rows.at(pairs[i].first)] * theme.cards[rows.at(pairs[i].second)];
      }
    }
  });
  return suggested;
}

}  // namespace ninthpick
