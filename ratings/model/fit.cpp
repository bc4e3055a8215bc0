// The order in which the pick model is fitted: rough ratings; the synergy penalty, by held-out loss; ratings
// with the pool's main terms; the ratings exactly, with their errors; then the terms that refine predictions.
#include <algorithm>
#include <utility>

#include "ratings/model/kind_errors.hpp"
#include "ratings/model/trainer.hpp"

namespace ninthpick {
namespace {

using namespace model;

/// More drafts than this change neither the rough ratings nor the choice of penalty enough to pay for them.
constexpr std::size_t most_sampled = 2000;
/// With fewer, a fifth of them is too little to choose by, and there is too little to learn synergy from.
constexpr std::size_t fewest_to_validate = 15;
/// From one that leaves no synergy in the sample.
constexpr std::array penalties{64.0F, 32.0F, 16.0F, 8.0F, 4.0F, 2.0F, 1.0F};

/// A short trial is itself a kind of penalty. The whole fit needs this much more, by held-out loss.
constexpr float convergence_allowance = 2.5F;
constexpr double trial_passes = 2;
constexpr double rating_passes = 4;
constexpr double refinement_passes = 6;
constexpr float usual_rate = 0.04F;

class Fit {
 public:
  Fit(const Choices& choices, const DraftSubset& drafts, unsigned threads)
      : choices_(choices), drafts_(drafts), threads_(threads) {
    for (std::size_t card = 0; card < choices.cards().size(); ++card) {
      rarities_.push_back(static_cast<std::uint8_t>(choices.cards()[static_cast<CardSlot>(card)].rarity));
    }
  }

  PickModel run() {
    DraftSubset sample;
    DraftSubset held_out;
    const std::size_t stride = drafts_.size() / most_sampled + 1;
    for (std::size_t i = 0; i * stride < drafts_.size(); ++i) {
      (i % 5 == 4 && drafts_.size() >= fewest_to_validate ? held_out : sample).push_back(drafts_[i * stride]);
    }
    Strengths ratings = fit_strengths({.choices = choices_,
                                       .drafts = sample,
                                       .groups = rarities_,
                                       .with_errors = false,
                                       .threads = threads_});
    auto weights = std::make_shared<Weights>(choices_.cards(), values_of(ratings.cards));
    // Ratings spread further once colours explain their share, so the prior is estimated again.
    train(*weights, choices_, sample,
          plan(Stage::ratings, ratings, penalties.front(), steps_for(sample, trial_passes), 2 * usual_rate));
    ratings = exact_ratings(*weights, sample, false);
    weights->set_ratings(values_of(ratings.cards));

    const float penalty =
        held_out.empty() ? penalties.front() : choose_penalty(*weights, ratings, sample, held_out);
    const std::size_t steps = steps_for(drafts_, rating_passes);
    train(*weights, choices_, drafts_, plan(Stage::ratings, ratings, penalty, steps, usual_rate));
    ratings = exact_ratings(*weights, drafts_, true);
    widen_for_kinds(choices_, drafts_, ratings.cards);
    weights->set_ratings(values_of(ratings.cards));
    train(*weights, choices_, drafts_,
          plan(Stage::refinement, ratings, penalty, steps_for(drafts_, refinement_passes), usual_rate));
    return {choices_.cards(), std::move(ratings.cards), std::move(weights)};
  }

 private:
  /// That many passes, but no fewer steps than Adam needs, and on a large set no more than one pass.
  static std::size_t steps_for(const DraftSubset& drafts, double passes) {
    constexpr double least_steps_a_pass = 40;
    constexpr double most_drafts_a_pass = 2500;
    const auto count = static_cast<double>(drafts.size());
    const double visits = std::max(count, passes * std::min(count, most_drafts_a_pass));
    return static_cast<std::size_t>(
        std::max(passes * least_steps_a_pass,
                 visits / static_cast<double>(std::max<std::size_t>(1, batch_size(drafts.size())))));
  }

  [[nodiscard]] Training plan(Stage stage, const Strengths& ratings, float penalty, std::size_t steps,
                              float rate) const {
    return {stage, ratings.groups, penalty, steps, rate, threads_};
  }

  /// Loosens the penalty until the held-out loss rises, and leaves the best weights.
  float choose_penalty(Weights& best, const Strengths& ratings, const DraftSubset& sample,
                       const DraftSubset& held_out) const {
    Weights weights = best;
    float chosen = penalties.front();
    double least = std::numeric_limits<double>::infinity();
    for (const float penalty : penalties) {
      scatter_synergy(weights);
      train(weights, choices_, sample,
            plan(Stage::ratings, ratings, penalty, steps_for(sample, trial_passes), 2 * usual_rate));
      const double loss = total_loss(weights, choices_, held_out, threads_);
      // While the penalty leaves no synergy, the loss only wavers.
      constexpr double wavering = 1.003;
      if (loss > least * wavering) break;
      if (loss >= least) continue;
      least = loss;
      chosen = penalty;
      best = weights;
    }
    return chosen * convergence_allowance;
  }

  [[nodiscard]] Strengths exact_ratings(const Weights& weights, const DraftSubset& drafts,
                                        bool with_errors) const {
    Weights pool_terms = weights;
    std::vector<double> start(rarities_.size());
    for (std::size_t card = 0; card < start.size(); ++card)
      start[card] = std::exchange(pool_terms.parameters.values[Parameters::of_card(card)], 0);
    const std::vector<float> offsets = utilities_under(pool_terms, choices_, drafts, threads_);
    return fit_strengths({.choices = choices_,
                          .drafts = drafts,
                          .offsets = offsets,
                          .groups = rarities_,
                          .start = std::move(start),
                          .with_errors = with_errors,
                          .threads = threads_});
  }

  const Choices& choices_;
  const DraftSubset& drafts_;
  unsigned threads_;
  std::vector<std::uint8_t> rarities_;
};

}  // namespace

PickModel fit_pick_model(const Choices& choices, const DraftSubset& drafts, unsigned threads) {
  return Fit(choices, drafts, threads).run();
}

}  // namespace ninthpick
