// How far a game is from its goal. The player tries a move on a copy, and sees whether the goal came nearer.
#pragma once

#include <compare>

#include "sim/goal/goal.hpp"

namespace ninthpick {

/// A goal with its selectors resolved in one deck. The goal must outlive it.
class DeckGoal {
 public:
  DeckGoal(const Goal& goal, const SimDeck& deck);

  [[nodiscard]] const Goal& goal() const { return goal_; }
  /// The measures that a card may come to count for.
  [[nodiscard]] std::span<const std::uint8_t> measures_of(CardKind card) const { return measures_[card]; }
  [[nodiscard]] bool counts(CardKind card, Measure::Kind kind) const;
  /// As a condition for redrawing.
  [[nodiscard]] bool met_by_deal(std::span<const CardKind> hand) const;

 private:
  const Goal& goal_;
  std::vector<std::vector<std::uint8_t>> measures_;
};

/// In cards. Less is nearer.
struct Distance {
  int nearest = 0;  ///< By the nearest way to the goal.
  int all = 0;      ///< Over every comparison, which tells apart moves that help another way.

  auto operator<=>(const Distance&) const = default;
};

class Progress {
 public:
  explicit Progress(const DeckGoal& goal) : goal_(&goal) {}

  void see(CardKind card);
  /// A land that takes a fetch land's place is not seen again by a measure that saw the fetch land.
  void see_instead(CardKind card, CardKind fetch_land);
  /// A card enters the hand (1) or leaves it (-1).
  void hold(CardKind card, int change);
  void cast(CardKind card);
  /// A land, or another source, comes into play.
  void put_in_play(std::span<const ManaKinds> mana, bool land);

  [[nodiscard]] bool reached() const { return goal_->goal().holds(now_); }
  [[nodiscard]] Distance distance() const;
  /// The same, if the cards in hand were as good as played: what is still to be found.
  [[nodiscard]] Distance still_to_find() const;

 private:
  void add(CardKind card, Measure::Kind kind, int change);

  const DeckGoal* goal_;
  Goal::Counts now_{};
  Goal::Counts in_hand_{};  ///< What the hand could add to cast, lands and sources.
};

}  // namespace ninthpick
