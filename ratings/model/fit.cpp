// The order in which the pick model is fitted: rough ratings; the synergy penalty, by held-out loss; ratings
// with the pool's main terms; the ratings exactly, with their errors; then the terms that refine predictions.
#include <algorithm>
#include <limits>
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

/// That many passes, but no fewer steps than Adam needs, and on a large set no more than one pass.
std::size_t steps_for(const DraftSubset& drafts, double passes) {
  constexpr double least_steps_a_pass = 40;
  constexpr double most_drafts_a_pass = 2500;
  const auto count = static_cast<double>(drafts.size());
  const double visits = std::max(count, passes * std::min(count, most_drafts_a_pass));
  const auto batch = static_cast<double>(std::max<std::size_t>(1, batch_size(drafts.size())));
  return static_cast<std::size_t>(std::max(passes * least_steps_a_pass, visits / batch));
}

/// Loosens the trial's penalty until the held-out loss rises, and leaves the best weights.
float choose_penalty(Weights& best, const Choices& choices, const DraftSubset& sample,
                     const DraftSubset& held_out, Training trial) {
  Weights weights = best;
  float chosen = penalties.front();
  double least = std::numeric_limits<double>::infinity();
  for (const float penalty : penalties) {
    scatter_synergy(weights);
    trial.synergy_penalty = penalty;
    train(weights, choices, sample, trial);
    const double loss = total_loss(weights, choices, held_out, trial.threads);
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

/// Solves the problem with the pool's terms held fixed.
Strengths exact_ratings(Weights pool_terms, StrengthProblem problem) {
  for (std::size_t card = 0; card < pool_terms.inputs.size(); ++card)
    problem.start.push_back(std::exchange(pool_terms.parameters.values[Parameters::of_card(card)], 0));
  const auto offsets = utilities_under(pool_terms, problem.choices, problem.drafts, problem.threads);
  problem.offsets = offsets;
  return fit_strengths(problem);
}

}  // namespace

PickModel fit_pick_model(const Choices& choices, const DraftSubset& drafts, unsigned threads) {
  std::vector<std::uint8_t> rarities;
  for (const CardTraits& card : choices.cards().traits())
    rarities.push_back(static_cast<std::uint8_t>(card.rarity));
  DraftSubset sample;
  DraftSubset held_out;
  const std::size_t stride = drafts.size() / most_sampled + 1;
  for (std::size_t i = 0; i * stride < drafts.size(); ++i)
    (i % 5 == 4 && drafts.size() >= fewest_to_validate ? held_out : sample).push_back(drafts[i * stride]);

  const StrengthProblem rough{
      .choices = choices, .drafts = sample, .groups = rarities, .with_errors = false, .threads = threads};
  Strengths ratings = fit_strengths(rough);
  auto weights = std::make_shared<Weights>(choices.cards(), values_of(ratings.cards));
  const auto plan = [&](Stage stage, float penalty, std::size_t steps, float rate) {
    return Training{stage, ratings.groups, penalty, steps, rate, threads};
  };
  const auto trial = [&] {
    return plan(Stage::ratings, penalties.front(), steps_for(sample, trial_passes), 2 * usual_rate);
  };
  // Ratings spread further once colours explain their share, so the prior is estimated again.
  train(*weights, choices, sample, trial());
  ratings = exact_ratings(*weights, rough);
  weights->set_ratings(values_of(ratings.cards));

  const float penalty =
      held_out.empty() ? penalties.front() : choose_penalty(*weights, choices, sample, held_out, trial());
  train(*weights, choices, drafts,
        plan(Stage::ratings, penalty, steps_for(drafts, rating_passes), usual_rate));
  ratings =
      exact_ratings(*weights, {.choices = choices, .drafts = drafts, .groups = rarities, .threads = threads});
  widen_for_kinds(choices, drafts, ratings.cards);
  weights->set_ratings(values_of(ratings.cards));
  train(*weights, choices, drafts,
        plan(Stage::refinement, penalty, steps_for(drafts, refinement_passes), usual_rate));
  return {choices.cards(), std::move(ratings.cards), std::move(weights)};
}

}  // namespace ninthpick
