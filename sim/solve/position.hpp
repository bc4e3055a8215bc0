// Positions, in which identical creatures are merged.
//
// A squad is *packed* if, of each run of equal bodies in the roster, it holds the first so many. Equal groups
// are then equal numbers, and one group is part of another if its bits are.
#pragma once

#include "sim/solve/game.hpp"

namespace ninthpick::solve {

[[nodiscard]] constexpr bool within(Squad part, Squad whole) {
  return (part & ~whole) == 0;
}

/// The squad must not be empty.
[[nodiscard]] constexpr std::size_t last_of(Squad squad) {
  return duel::most_creatures - 1 - static_cast<std::size_t>(std::countl_zero(squad));
}

/// Arithmetic on one side's packed squads.
class Roster {
 public:
  explicit Roster(const duel::Army& creatures);

  /// `more` and `gone` need not be packed.
  [[nodiscard]] Squad plus(Squad packed, Squad more) const {
    for (const std::size_t place : duel::Places{more})
      packed |= duel::only(duel::first_of(equals.of(place) & ~packed));
    return packed;
  }
  [[nodiscard]] Squad minus(Squad packed, Squad gone) const {
    for (const std::size_t place : duel::Places{gone})
      packed ^= duel::only(last_of(equals.of(place) & packed));
    return packed;
  }
  /// Counts down through the packed parts of `whole`, from itself to nobody. `part` must not be empty.
  [[nodiscard]] Squad part_before(Squad part, Squad whole) const {
    const Squad run = equals.of(duel::first_of(part));
    return (part ^ duel::only(last_of(part & run))) | (whole & (duel::only(duel::first_of(run)) - 1));
  }
  /// For each body that the squad holds, its last copy.
  [[nodiscard]] Squad last_held(Squad packed) const { return packed & ~((packed & ~firsts_) >> 1U); }
  /// For each body of which the squad lacks a copy, the first such.
  [[nodiscard]] Squad first_lacking(Squad packed) const { return (firsts_ | packed << 1U) & ~packed & all; }

  duel::Army army;
  duel::Equals equals{army};
  Squad all;
  Squad attackers;  ///< Those that may attack.
  Squad blockers;
  Squad vigilant;
  Squad lifelinkers;
  Squad stoppable;  ///< Any one blocker keeps all their damage from the player.

 private:
  Squad firsts_ = equals.one_of_each(all);
};

/// Before a ply's attack. Its squads are packed.
struct Position {
  int ply = 0;
  std::array<Squad, 2> alive{};
  Squad ready = 0;  ///< The defenders that may block.
  std::array<int, 2> life{};

  [[nodiscard]] std::size_t attacker() const { return side_at(ply); }
  [[nodiscard]] std::size_t defender() const { return 1 - attacker(); }
};

/// All that matters about how a combat went. Its squads are packed.
struct Outcome {
  Squad dead_attackers = 0;
  Squad dead_blockers = 0;
  std::int16_t lost_early = 0;  ///< By the defending player at first strike, less what lifelink gives back.
  std::int16_t lost = 0;        ///< The same, over both steps.
  std::int16_t gained = 0;      ///< By the attacking player.

  /// A defending player with no more life than this dies.
  [[nodiscard]] int fatal() const { return std::max(lost_early, lost); }
  bool operator==(const Outcome&) const = default;
};

struct Rules {
  explicit Rules(const Game& played)
      : game(played), rosters{Roster(played.rosters[0]), Roster(played.rosters[1])} {}

  [[nodiscard]] Position after(const Position& position, Squad attack, const Outcome& outcome) const;
  [[nodiscard]] bool has_crowd(const Position& position, std::size_t side) const {
    return duel::size_of(position.alive[side]) > game.crowd;
  }
  [[nodiscard]] bool is_crowded(const Position& position) const {
    return has_crowd(position, 0) && has_crowd(position, 1);
  }

  const Game& game;
  std::array<Roster, 2> rosters;
};

}  // namespace ninthpick::solve
