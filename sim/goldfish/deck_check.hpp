// A deck's mulligans, mana and curve, on the play and on the draw. What can be enumerated is exact.
#pragma once

#include "sim/goldfish/goldfish.hpp"
#include "sim/goldfish/runs.hpp"
#include "sim/goldfish/turn_figures.hpp"
#include "sim/mana/castable.hpp"

namespace ninthpick {

/// Screw is having at most so many lands in play on that turn.
inline constexpr int screw_lands = 2;
inline constexpr int screw_turn = 4;
/// Flood is having seen at least so many lands by that turn, as in Frank Karsten's article of 2017 on land
/// drops.
inline constexpr int flood_lands = 8;
inline constexpr int flood_turn = 7;

struct CheckRules {
  MulliganRule mulligan = MulliganRule::lands;
  Smoothing smoothing = Smoothing::none;
  Casting casting = Casting::most_mana;
  std::size_t exact_budget = usual_exact_budget;
};

/// A card's ordinary cast, which is use 0, or another half or face of it.
struct CheckedSpell {
  CardKind card = 0;
  std::size_t use = 0;
  int turn = 0;
};

struct CheckedSeat {
  Proportion mulligan_rate;
  Proportion screw;
  Proportion flood;
  Mean curve_value;
  std::array<TurnFigures, game_turns> turns;  ///< Turn 1 is first.
  std::vector<Castability> spells;            ///< One for each of DeckCheck::spells.
};

struct CurveStep {
  int spells = 0;
  int creatures = 0;  ///< Among them.
};

struct DeckCheck {
  CheckRules rules;
  std::uint64_t seed = 0;
  std::uint64_t games = 0;           ///< For each seat.
  std::vector<CheckedSpell> spells;  ///< By the cards' mana value, then by name.
  std::array<CurveStep, 8> curve;    ///< By mana value; the last has 7 and above.
  std::array<CheckedSeat, 2> seats;

  [[nodiscard]] const CheckedSeat& on(PlayOrder order) const {
    return seats[static_cast<std::size_t>(order)];
  }
};

/// The spells that a check reports.
[[nodiscard]] std::vector<CheckedSpell> checked_spells(const SimDeck& deck);

/// The deck has seven cards or more, and the run a game or more. Each game is played from both seats.
[[nodiscard]] DeckCheck check_deck(const SimDeck& deck, const CheckRules& rules, const RunOptions& run);

}  // namespace ninthpick
