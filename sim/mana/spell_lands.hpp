// A deck's lands as one spell sees them: those that are alike for its cost and its turn form a group.
//
// Only one card is drawn each turn, so any lands held before the spell's turn can have been played in some
// order. All that matters is which land comes last: it must be untapped to pay, and a land drawn on the turn
// itself can only be that one.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "sim/mana/sim_deck.hpp"

namespace ninthpick {

/// How many lands of each group. It is a string because short ones need no allocation.
using GroupCounts = std::u8string;

class SpellLands {
 public:
  /// If the card has a land on its back, the copy that is cast is no land here.
  SpellLands(const SimDeck& deck, CardKind card, const Use& use);

  /// The spell's mana value.
  [[nodiscard]] int lands_wanted() const { return lands_wanted_; }
  [[nodiscard]] int turn() const { return std::max(lands_wanted_, 1); }
  /// The lands of the whole deck.
  [[nodiscard]] const GroupCounts& copies() const { return copies_; }
  [[nodiscard]] int lands() const;
  /// The card must be a land.
  [[nodiscard]] std::size_t group_of(CardKind card) const { return group_of_[card]; }

  /// `held` were in hand before the spell's turn, and `drawn` is the group of a land drawn on it.
  [[nodiscard]] bool can_cast(const GroupCounts& held, std::optional<std::size_t> drawn) const;
  /// The group of the land that the spell can best spare. Some land must be held.
  [[nodiscard]] std::size_t least_needed(const GroupCounts& held) const;

 private:
  /// By lane (sim/mana/mana.hpp) of the spell's cost.
  using LaneAmounts = std::vector<int>;

  struct Group {
    LandFace face;  ///< With nothing that makes no difference to the spell.
    KindSet fetched_by;
    std::vector<std::size_t> targets;  ///< The groups that it fetches.
    std::vector<ManaKinds> at_best;    ///< Its mana, or any that it might fetch.
    LaneAmounts supply;                ///< Its own.
    LaneAmounts best_supply;           ///< In each lane, the most of its own and its targets'.
  };
  class Search;

  void link_fetches(const SimDeck& deck);
  void count_lanes();

  Ways ways_;
  int lands_wanted_;
  int most_mana_ = 0;                 ///< From one land.
  std::vector<LaneAmounts> demands_;  ///< For each way to pay.
  std::vector<Group> groups_;
  GroupCounts copies_;
  std::vector<std::size_t> group_of_;
};

}  // namespace ninthpick
