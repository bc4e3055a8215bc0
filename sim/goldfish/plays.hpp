// A deck as a list of plays, with mana as counters, so that paying is subtraction.
//
// There is a counter (a "lane") for all mana, and one for each union of the kinds that the deck's symbols
// accept. A source adds 1 to each lane that it can serve; a symbol takes 1 from each lane that holds all its
// kinds. By Hall's theorem (sim/mana.hpp), spells can be paid for together if no lane falls below zero. A
// two-colour deck has four lanes.
#pragma once

#include "sim/sim_deck.hpp"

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
  const LandFace* fetched = nullptr;
};

struct Plays {
  explicit Plays(const SimDeck& deck);

  /// The kinds that each lane counts. The first counts all mana.
  std::vector<ManaKinds> lanes;
  /// Spells from the most valuable, then cycling, then lands.
  std::vector<Play> plays;

  [[nodiscard]] LaneCounts supply(std::span<const ManaKinds> sources) const;

 private:
  void find_lanes(const SimDeck& deck);
  void add_uses(const SimCard& card, CardKind kind);
  void add_lands(const SimDeck& deck, CardKind kind);
};

}  // namespace ninthpick::goldfish
