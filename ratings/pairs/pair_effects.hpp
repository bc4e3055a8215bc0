// How a drafter's past with one card bears on taking another. The baseline's surprises about the card on
// offer are regressed on that past together with the pool's colours, so each card has colour terms of its
// own: an artifact that only green decks want is not paired with every green card.
#pragma once

#include "ratings/choices/pick_chances.hpp"
#include "ratings/pairs/color_pool.hpp"

namespace ninthpick {

/// A card that is passed with at least this chance of being taken was turned down.
inline constexpr float turned_down_chance = 0.25F;

/// Sums over the packs that offered one card to a drafter with some past with another.
struct PairEffect {
  float offers = 0;
  float taken = 0;
  float surprise = 0;      ///< What colours leave unexplained.
  float information = 0;   ///< Its variance, were picks independent.
  float variance = 0;      ///< Its variance, allowing for a draft's picks going together.
  float exposure = 0;      ///< The picks gained for each unit of log-odds.
  float lopsidedness = 0;  ///< The third cumulant of the picks: as great as `exposure` for long shots.

  PairEffect& operator+=(const PairEffect& other);
};

/// Both ways round: either card may be the one on offer.
struct PairEffects {
  CardSlot first = 0;
  CardSlot second = 0;
  PairEffect held;         ///< The drafter had one in the pool.
  PairEffect turned_down;  ///< The drafter had turned one down, and held no copy.
};

/// For every two of `among`.
[[nodiscard]] std::vector<PairEffects> pair_effects(const PickChances& baseline,
                                                    std::span<const ColoredCard> cards,
                                                    std::span<const CardSlot> among, unsigned threads = 0);

}  // namespace ninthpick
