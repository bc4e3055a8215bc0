// What happens in a duel, step by step, for a person to read.
#pragma once

#include <vector>

#include "sim/duel/creature.hpp"
#include "sim/mana/sim_deck.hpp"

namespace ninthpick::duel {

struct Event {
  enum class Kind : std::uint8_t {
    keeps,  ///< One for each card of the opening hand; `amount` is the mulligans taken.
    turn,   ///< `amount` is its number.
    draws,
    finds,  ///< In the library.
    cycles,
    plays_land,
    /// `play` is the spell, and `amount` its mana value. `other` is the creature that it kills, if any.
    casts,
    attacks,
    blocks,  ///< `other` is the attacker, and `amount` its place among the attackers, from 0.
    dies,    ///< In combat.
    life,    ///< `amount` is the new total.
    decked   ///< Had to draw from an empty library.
  };
  static constexpr int none = -1;

  Kind kind = Kind::turn;
  std::size_t side = 0;  ///< Whose card, turn or life it is: 0 for the player on the play.
  CardKind card = 0;     ///< In that side's deck.
  int play = none;       ///< In that deck's plays, for a spell or a creature.
  int other = none;      ///< A play of the other side's deck.
  int amount = 0;
};

/// Takes one side's events, if anyone is listening.
struct Scribe {
  std::vector<Event>* events = nullptr;
  std::size_t side = 0;

  void note(Event event) const {
    if (events == nullptr) [[likely]]
      return;
    event.side = side;
    events->push_back(event);
  }
};

}  // namespace ninthpick::duel
