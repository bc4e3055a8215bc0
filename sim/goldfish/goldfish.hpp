// Games with no opponent, for a deck's mana and curve.
//
// Each turn the player draws, plays a land (sim/goldfish/land_policy.hpp), and casts the spells that count
// for most. It never sees the library's order.
#pragma once

#include "sim/mulligan/mulligan.hpp"

namespace ninthpick {

inline constexpr int game_turns = 7;

enum class Casting : std::uint8_t {
  most_mana,     ///< Two two-drops before a three-drop, with four lands.
  dearest_first  ///< As in Frank Karsten's model of the curve.
};

struct TurnRecord {
  std::uint8_t lands = 0;       ///< In play after the turn's land.
  std::uint8_t lands_seen = 0;  ///< In the hand that was kept and the turns' draws. Extra cards are no flood.
  std::uint8_t mana = 0;        ///< The mana value cast.
  std::uint8_t spells = 0;
};

struct GameRecord {
  int mulligans = 0;
  std::array<TurnRecord, game_turns> turns;  ///< Turn 1 is first.
  int curve_value = 0;  ///< The sum of each spell's mana value × (8 − the turn it was cast).
};

/// For one thread; make one for each chunk of games, or more. A game allocates nothing. The deck must outlive
/// it.
class Goldfish {
 public:
  explicit Goldfish(const SimDeck& deck, Casting casting = Casting::most_mana);
  Goldfish(Goldfish&&) noexcept;
  ~Goldfish();

  /// A whole game, mulligans included. The record is valid until the next call.
  const GameRecord& play(const Dealer& dealer, PlayOrder order, Random& random);
  /// From a hand that was kept, with the library as the Dealer left it.
  const GameRecord& play(const OpeningHand& hand, Library& library, PlayOrder order, Random& random);

  class Engine;

 private:
  std::unique_ptr<Engine> engine_;
  Library library_;
};

}  // namespace ninthpick
