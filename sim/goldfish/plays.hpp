// A deck as a list of plays, with mana as counters, so that paying is subtraction.
//
// There is a counter for each lane (sim/mana/mana.hpp) of the deck's costs: four in a two-colour deck. Spells
// can be paid for together if no lane falls below zero.
#pragma once

#include <algorithm>
#include <limits>

#include "sim/mana/sim_deck.hpp"

namespace ninthpick::goldfish {

/// No lane counts past this; a cost above it is never paid.
inline constexpr int most_mana = 63;
/// A land counts for no more than this.
inline constexpr int most_land_mana = 4;
inline constexpr int no_card = -1;

using LaneCounts = std::vector<std::uint8_t>;

struct Play {
  enum class Type : std::uint8_t { spell, cycling, land, spare_land };  // A spare land is a spell's back.

  Type type = Type::spell;
  CardKind card = 0;
  int value = 0;
  LaneCounts mana;                 ///< What a spell costs, or a land makes.
  const Effect* effect = nullptr;  ///< Null if it has none.
  LaneCounts effect_mana;
  const LandFace* land = nullptr;
  int fetches = no_card;  ///< A fetch land has a play for each land that it can find.
  /// The numbers of other lands beside which it enters untapped, and so does what it fetches.
  int untapped_from = 0;
  int untapped_until = std::numeric_limits<int>::max();
  std::size_t use = 0;  ///< Of a spell or a cycling: its place in SimCard::uses.

  [[nodiscard]] bool enters_tapped(int other_lands) const {
    return other_lands < untapped_from || other_lands > untapped_until;
  }
};

struct Plays {
  /// Past `most_lanes`, the lanes that join the most kinds are left out.
  Plays(const SimDeck& deck, std::size_t most_lanes);

  /// The kinds that each lane counts. The first counts all mana.
  std::vector<ManaKinds> lanes;
  /// Spells from the most valuable, then cycling, then lands.
  std::vector<Play> plays;

  [[nodiscard]] LaneCounts supply(std::span<const ManaKinds> sources) const;

 private:
  void add_uses(const SimCard& card, CardKind kind);
  void add_lands(const SimDeck& deck, CardKind kind);
};

/// What is left once the spells so far have been paid for, in a form that a new source can be added to.
/// Without this, the new source could pay for those spells in hindsight.
template <class Mana>
[[nodiscard]] Mana settled(std::span<const ManaKinds> lanes, const Mana& mana, const Mana& sources) {
  if (mana.lane(0) == sources.lane(0)) [[likely]]
    return mana;
  Mana result;
  for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
    unsigned least = mana.lane(lane);
    for (std::size_t wider = 0; wider < lanes.size(); ++wider) {
      if ((lanes[lane] & ~lanes[wider]) == 0) least = std::min(least, mana.lane(wider));
    }
    result.add_to_lane(lane, least);
  }
  return result;
}

}  // namespace ninthpick::goldfish
