#include "sim/mulligan/hand_model.hpp"

#include <fmt/format.h>

#include "sim/mulligan/best_mulligan.hpp"

namespace ninthpick {
namespace {

class CurvePlayer : public HandModel::Player {
 public:
  CurvePlayer(const SimDeck& deck, const std::shared_ptr<const BestMulligan>& policy, Smoothing smoothing)
      : policy_(*policy), dealer_(deck, policy, smoothing), goldfish_(deck) {}

  HandGame keep(const OpeningHand& hand, Library& library, PlayOrder order, Random& random) override {
    const GameRecord& record = goldfish_.play(hand, library, order, random);
    const auto value = static_cast<double>(record.curve_value);
    HandGame game{.value = value, .after_penalty = value, .turns = record.turns};
    for (std::size_t turn = 0; turn < game.turns.size(); ++turn) {
      game.scores[turn] = static_cast<double>(record.turns[turn].mana * (game.turns.size() - turn));
    }
    return game;
  }

  HandGame mulligan(int taken, PlayOrder order, Random& random) override {
    OpeningHand hand;
    if (taken + 1 < hand_size) {
      hand = dealer_.deal(order, library_, random, taken + 1);
    } else {
      hand = {dealer_.deal_seven(library_, random), hand_size};
      dealer_.set_up(hand, library_);
    }
    HandGame game = keep(hand, library_, order, random);
    game.after_penalty -= (hand.mulligans - taken) * policy_.penalty(order);
    return game;
  }

 private:
  const BestMulligan& policy_;
  Dealer dealer_;
  Goldfish goldfish_;
  Library library_;
};

class CurveModel : public HandModel {
 public:
  CurveModel(const SimDeck& deck, Smoothing smoothing, unsigned threads)
      : deck_(deck),
        smoothing_(smoothing),
        policy_(std::make_shared<BestMulligan>(deck, smoothing, threads)) {}

  [[nodiscard]] HandModelTraits traits() const override {
    HandModelTraits traits;
    traits.name = "curve";
    traits.measure = "curve value";
    traits.turn_measure = "Value";
    traits.mulligan = MulliganRule::best;
    traits.smoothing = smoothing_;
    traits.notes = {
        "Curve value: each spell's mana value × (8 − the turn it is cast), over seven turns.",
        fmt::format("A card is worth more than its mana, so each mulligan is charged {:.1f} on the "
                    "play and {:.1f} on the draw.",
                    policy_->penalty(PlayOrder::play), policy_->penalty(PlayOrder::draw))};
    if (smoothing_ == Smoothing::arena) traits.notes.emplace_back("New hands are smoothed as Arena's are.");
    return traits;
  }

  [[nodiscard]] std::unique_ptr<Player> player() const override {
    return std::make_unique<CurvePlayer>(deck_, policy_, smoothing_);
  }

  [[nodiscard]] const MulliganPolicy* policy() const override { return policy_.get(); }

 private:
  const SimDeck& deck_;
  Smoothing smoothing_;
  std::shared_ptr<const BestMulligan> policy_;
};

}  // namespace

std::unique_ptr<HandModel> curve_model(const SimDeck& deck, Smoothing smoothing, unsigned threads) {
  return std::make_unique<CurveModel>(deck, smoothing, threads);
}

}  // namespace ninthpick
