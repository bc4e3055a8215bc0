#include "sim/goal/progress.hpp"

#include <algorithm>

namespace ninthpick {
namespace {

using Kind = Measure::Kind;

/// Only the hand shrinks, so any other count that is too high stays so.
constexpr int out_of_reach = 10'000;

void bump(std::int16_t& count, int change) {
  count = static_cast<std::int16_t>(count + change);
}

Distance distance_to(const Condition& condition, const Goal& goal, const Goal::Counts& now,
                     const Goal::Counts& coming) {
  if (condition.kind == Condition::Kind::range) {
    const int count = now[condition.measure];
    int gap = std::max(0, condition.least - count - coming[condition.measure]);
    if (count > condition.most)
      gap = goal.measures[condition.measure].kind == Kind::hand ? count - condition.most : out_of_reach;
    // Giving up one side of an "or", as passing 2 does in "!= 3", is no step back.
    return {gap, gap == out_of_reach ? 0 : gap};
  }
  const bool any = condition.kind == Condition::Kind::any;
  Distance total{any ? Condition::unbounded : 0, 0};
  for (const Condition& part : condition.parts) {
    const Distance each = distance_to(part, goal, now, coming);
    total.nearest = any ? std::min(total.nearest, each.nearest) : total.nearest + each.nearest;
    total.all += each.all;
  }
  return total;
}

}  // namespace

DeckGoal::DeckGoal(const Goal& goal, const SimDeck& deck) : goal_(goal), measures_(deck.cards.size()) {
  for (std::size_t index = 0; index < goal.measures.size(); ++index) {
    const KindSet cards = cards_of(goal.measures[index], deck);
    for (std::size_t card = 0; card < measures_.size(); ++card) {
      const bool never = goal.measures[index].kind == Kind::cast && deck.cards[card].uses.empty();
      if (cards[card] && !never) measures_[card].push_back(static_cast<std::uint8_t>(index));
    }
  }
}

bool DeckGoal::counts(CardKind card, Kind kind) const {
  return std::ranges::any_of(measures_[card],
                             [&](std::size_t index) { return goal_.measures[index].kind == kind; });
}

bool DeckGoal::met_by_deal(std::span<const CardKind> hand) const {
  Goal::Counts counts{};
  for (const CardKind card : hand) {
    for (const std::size_t index : measures_[card]) ++counts[index];
  }
  return goal_.holds(counts);
}

void Progress::add(CardKind card, Kind kind, int change) {
  for (const std::size_t index : goal_->measures_of(card)) {
    if (goal_->goal().measures[index].kind == kind) bump(now_[index], change);
  }
}

void Progress::see(CardKind card) {
  add(card, Kind::seen, 1);
}

void Progress::see_instead(CardKind card, CardKind fetch_land) {
  for (const std::size_t index : goal_->measures_of(card)) {
    const bool counted = std::ranges::count(goal_->measures_of(fetch_land), index) > 0;
    if (goal_->goal().measures[index].kind == Kind::seen && !counted) ++now_[index];
  }
}

void Progress::hold(CardKind card, int change) {
  for (const std::size_t index : goal_->measures_of(card)) {
    const Kind kind = goal_->goal().measures[index].kind;
    if (kind != Kind::seen) bump(kind == Kind::hand ? now_[index] : in_hand_[index], change);
  }
}

void Progress::cast(CardKind card) {
  add(card, Kind::cast, 1);
}

void Progress::put_in_play(std::span<const ManaKinds> mana, bool land) {
  const ManaKinds kinds = kinds_in(mana);
  const auto& measures = goal_->goal().measures;
  for (std::size_t index = 0; index < measures.size(); ++index) {
    if ((land && measures[index].kind == Kind::lands) || (measures[index].mana & kinds) != 0) ++now_[index];
  }
}

Distance Progress::distance() const {
  static constexpr Goal::Counts nothing{};
  return distance_to(goal_->goal().condition, goal_->goal(), now_, nothing);
}

Distance Progress::still_to_find() const {
  return distance_to(goal_->goal().condition, goal_->goal(), now_, in_hand_);
}

}  // namespace ninthpick
