// What a spell does in a duel, beside the mana and the cards that the deck lab gives it (Use::effect).
//
// Everything is cast in its owner's main phase, and damage to a creature is dealt only where it kills.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/duel/creature.hpp"
#include "sim/mana/sim_deck.hpp"

namespace ninthpick::duel {

struct Bounds {
  int least = 0;
  int most = 255;

  [[nodiscard]] bool hold(int value) const { return value >= least && value <= most; }
  bool operator==(const Bounds&) const = default;
};

/// Takes one of the opponent's creatures out of the game.
struct Removal {
  enum class Kind : std::uint8_t {
    destroy,  ///< Or exile, or lock away for good.
    damage,   ///< Or as much less toughness.
    bite      ///< Damage equal to the greatest power among the caster's creatures.
  };

  Kind kind = Kind::destroy;
  int damage = 0;
  bool or_player = false;  ///< The damage may go to the opponent instead.
  // What the creature must be:
  Bounds power;
  Bounds toughness;
  Bounds mana_value;
  Keywords with = 0;
  Keywords without = 0;
  Colors not_of;
  bool tapped = false;

  bool operator==(const Removal&) const = default;
};

struct Spell {
  std::optional<Body> body;
  std::optional<Removal> removal;  ///< Without a body, the spell needs a target.
  int burn = 0;                    ///< Life that the opponent loses, whatever the target.
  int life = 0;                    ///< Life that the caster gains, or loses if it is negative.

  bool operator==(const Spell&) const = default;
};

enum class Modelled : std::uint8_t { in_full, in_part, not_at_all };

struct CardModel {
  /// One for each of SimCard::uses. Nothing for cycling, and for a use that would do nothing in a duel; that
  /// is never cast.
  std::vector<std::optional<Spell>> uses;
  Modelled modelled = Modelled::in_full;
  std::vector<std::string> left_out;  ///< Each in a few words; empty if it is modelled in full.
};

/// Reads the card's rules text.
[[nodiscard]] CardModel model_card(const SimCard& card);

}  // namespace ninthpick::duel
