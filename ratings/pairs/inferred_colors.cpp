#include "ratings/pairs/inferred_colors.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/support/parallel.hpp"
#include "core/support/random.hpp"

namespace ninthpick {
namespace {

constexpr std::size_t most_inference_drafts = 3000;
constexpr std::size_t starts = 6;
constexpr int steps = 60;
/// From a smaller pack a drafter takes what is left, in any colour.
constexpr std::size_t smallest_pack = 4;
/// A card has each colour that holds this share of its picks, if those together hold `coloured_share`.
constexpr double color_share = 0.28;
constexpr double coloured_share = 0.55;
constexpr double smoothing = 0.01;

using Mix = std::array<double, all_colors.size()>;
using Pools = std::vector<std::vector<CardSlot>>;

double total(const Mix& mix) {
  return std::accumulate(mix.begin(), mix.end(), 0.0);
}

/// Each pool is a mixture of themes, and each theme a distribution over cards; fitted by EM.
struct Themes {
  std::vector<Mix> picks;  ///< For each card, its picks that each theme accounts for.
  double likelihood = 0;

  Themes() = default;
  Themes(const Pools& pools, const std::vector<CardTraits>& traits, Random random) : picks(traits.size()) {
    for (Mix& card : picks) std::ranges::generate(card, [&] { return 1 + random.uniform(); });
    std::vector<Mix> mixes(pools.size(), Mix{1, 1, 1, 1, 1});
    for (int i = 0; i < steps; ++i) {
      keep_known(traits);
      step(pools, mixes);
    }
  }

 private:
  void keep_known(const std::vector<CardTraits>& traits) {
    for (std::size_t card = 0; card < picks.size(); ++card) {
      if (traits[card].colors.empty() || traits[card].land) continue;
      for (std::size_t c = 0; c < all_colors.size(); ++c) {
        if (!traits[card].colors.has(all_colors[c])) picks[card][c] = 0;
      }
    }
  }

  void step(const Pools& pools, std::vector<Mix>& mixes) {
    Mix sizes{};
    for (const Mix& card : picks) std::ranges::transform(sizes, card, sizes.begin(), std::plus());
    constexpr Mix nearly_none{smoothing, smoothing, smoothing, smoothing, smoothing};
    std::vector<Mix> next(picks.size(), nearly_none);
    likelihood = 0;
    for (std::size_t pool = 0; pool < pools.size(); ++pool) {
      Mix weights = mixes[pool];
      for (std::size_t c = 0; c < weights.size(); ++c)
        weights[c] /= total(mixes[pool]) * (sizes[c] + smoothing);
      mixes[pool] = nearly_none;
      for (const CardSlot card : pools[pool]) {
        Mix parts{};
        std::ranges::transform(weights, picks[card], parts.begin(), std::multiplies());
        const double chance = total(parts);
        likelihood += std::log(chance);
        for (std::size_t c = 0; c < parts.size(); ++c) {
          mixes[pool][c] += parts[c] / chance;
          next[card][c] += parts[c] / chance;
        }
      }
    }
    picks = std::move(next);
  }
};

Colors colors_from(const Mix& picks) {
  Colors colors;
  double held = 0;
  for (std::size_t c = 0; c < picks.size(); ++c) {
    if (picks[c] < color_share * total(picks)) continue;
    colors = colors | Colors(all_colors[c]);
    held += picks[c];
  }
  return held >= coloured_share * total(picks) && colors.count() <= 2 ? colors : Colors();
}

}  // namespace

std::vector<CardTraits> traits_with_colors(const Choices& choices, unsigned threads) {
  std::vector<CardTraits> traits = choices.cards().traits();
  if (std::ranges::all_of(traits, &CardTraits::known)) return traits;

  Pools pools;
  for (const auto draft : sample_of(choices.all(), most_inference_drafts)) {
    auto& pool = pools.emplace_back();
    for (const Choice choice : choices.of(draft)) {
      if (choice.cards.empty() || choice.cards.size() >= smallest_pack) pool.push_back(choice.taken);
    }
  }
  // EM can settle with two colours in one theme, so the best of several fixed starts is kept.
  std::vector<Themes> fits(starts);
  parallel_for(starts, threads,
               [&](std::size_t start) { fits[start] = Themes(pools, traits, Random(1, start)); });
  const Themes& best = *std::ranges::max_element(fits, {}, &Themes::likelihood);
  for (std::size_t card = 0; card < traits.size(); ++card) {
    if (traits[card].known) continue;
    traits[card].colors = colors_from(best.picks[card]);
    for (std::size_t pair = 0; pair < pair_count; ++pair) {
      if (traits[card].colors.within(color_pairs[pair]))
        traits[card].pairs |= static_cast<std::uint16_t>(1U << pair);
    }
  }
  return traits;
}

}  // namespace ninthpick
