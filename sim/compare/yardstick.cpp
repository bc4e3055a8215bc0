#include "sim/compare/yardstick.hpp"

#include <fmt/core.h>

#include "sim/goal/goal_games.hpp"

namespace ninthpick {
namespace {

class CurveGames : public DeckGames {
 public:
  CurveGames(const SimDeck& deck, const CurveRules& rules, unsigned threads)
      : deck_(deck), casting_(rules.casting), dealer_(deck, rules.mulligan, rules.smoothing, threads) {}

  void play(PlayOrder order, std::uint64_t seed, std::uint64_t first, std::span<int> values) const override {
    Goldfish goldfish(deck_, casting_);
    for (std::size_t index = 0; index < values.size(); ++index) {
      Random random(seed, first + index);
      values[index] = goldfish.play(dealer_, order, random).curve_value;
    }
  }

 private:
  const SimDeck& deck_;
  Casting casting_;
  Dealer dealer_;
};

class ReachedGames : public DeckGames {
 public:
  ReachedGames(const SimDeck& deck, std::shared_ptr<const GoalRules> rules, unsigned threads)
      : rules_(std::move(rules)), games_(deck, *rules_, threads) {}

  void play(PlayOrder order, std::uint64_t seed, std::uint64_t first, std::span<int> values) const override {
    games_.play(order, seed, first, values);
    for (int& value : values) value = value == GoalGames::never ? 0 : 1;
  }

  [[nodiscard]] Mean figure(PlayOrder order, const Tally& values) const override {
    const Proportion share = games_.chance(order, rules_->turns, static_cast<std::uint64_t>(values.sum),
                                           static_cast<std::uint64_t>(values.count));
    return {share.p, share.low, share.high};
  }

  [[nodiscard]] bool exact() const override { return games_.exact(PlayOrder::draw, rules_->turns); }

 private:
  std::shared_ptr<const GoalRules> rules_;
  GoalGames games_;
};

}  // namespace

Yardstick curve_yardstick(const CurveRules& rules, unsigned threads) {
  return {.model = "curve",
          .description = "curve value",
          .mulligan = rules.mulligan,
          .smoothing = rules.smoothing,
          .games_of =
              [rules, threads](const SimDeck& deck) {
                require_a_hand(deck);
                return std::make_unique<CurveGames>(deck, rules, threads);
              },
          .casting = rules.casting};
}

Yardstick goal_yardstick(GoalRules rules, unsigned threads) {
  const auto shared = std::make_shared<const GoalRules>(std::move(rules));
  return {
      .model = "goal",
      .description = fmt::format("the chance of {} by turn {}", shared->goal.text, shared->turns),
      .share = true,
      .mulligan = shared->mulligan,
      .smoothing = shared->smoothing,
      .games_of = [shared, threads](
                      const SimDeck& deck) { return std::make_unique<ReachedGames>(deck, shared, threads); },
      .goal = shared};
}

}  // namespace ninthpick
