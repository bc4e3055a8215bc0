#include "sim/duel/players/search_rewards.hpp"

#include <cmath>

namespace ninthpick::duel {
namespace {

// A model's judgement. Games against rules on the vanilla deck changed little when the weights of creatures
// and life were about doubled.
constexpr double stall_reward = 0.25;
constexpr double fading_a_turn = 0.02;
/// However good or bad an open game looks, it lies between a loss and a win.
constexpr double worst_outlook = 0.05;
constexpr double best_outlook = 0.9;
/// So much more on the board (worth_of) multiplies the odds of winning by e.
constexpr double worth_a_logit = 60;
/// The odds of winning grow in step with life, counted from so far below zero.
constexpr int spare_life = 2;
/// A spell in hand counts as this share of its creature, or of a 2/2 if it has none.
constexpr double share_in_hand = 0.6;
constexpr int bodiless_worth = 50;

/// The difference of two is the logarithm of the odds of winning.
double strength_of(const Side& side) {
  const Board& board = side.board;
  double worth = worth_of(board.army, all_of(board.army));
  for (const CardKind card : side.secrets.hand) {
    const auto& spells = board.deck->of_card[card].spells;
    if (spells.empty()) continue;
    const DuelPlay& play = board.play(spells.front());
    worth += share_in_hand * (play.spell.body ? play.worth : bodiless_worth);
  }
  return worth / worth_a_logit + std::log(board.life + spare_life);
}

}  // namespace

Rewards rewards_of(const Duel& duel, int turns) {
  if (duel.phase() != Phase::over) {
    const double first_wins = 1 / (1 + std::exp(strength_of(duel.side(1)) - strength_of(duel.side(0))));
    return {std::lerp(worst_outlook, best_outlook, first_wins),
            std::lerp(best_outlook, worst_outlook, first_wins)};
  }
  const Outcome outcome = duel.outcome_for(0);
  if (outcome != Outcome::win && outcome != Outcome::loss) return {stall_reward, stall_reward};
  const double winner = std::lerp(1.0, stall_reward, fading_a_turn * turns);
  const double loser = std::lerp(0.0, stall_reward, fading_a_turn * turns);
  return outcome == Outcome::win ? Rewards{winner, loser} : Rewards{loser, winner};
}

}  // namespace ninthpick::duel
