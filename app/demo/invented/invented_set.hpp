// A set that nobody printed, for the demo, the tests and the benchmarks. Each card has a true strength, so
// whatever estimates strength from picks can be checked against the answer.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/cards/card_lookup.hpp"
#include "core/cards/memory_lookup.hpp"

namespace ninthpick {

struct InventedCard {
  Card card;
  double strength = 0;  ///< Its worth to an empty pool, in log-odds.

  [[nodiscard]] Rarity rarity() const { return card.printings.front().rarity; }
};

/// The cards that fill some of a booster's slots. No card is drawn twice for one booster.
struct InventedSheet {
  struct Entry {
    std::size_t card = 0;  ///< In InventedSet::cards.
    int weight = 1;
  };

  std::string_view name;
  int slots = 0;
  std::vector<Entry> entries;
};

struct InventedSet {
  static constexpr int booster_size = 15;

  CardSet info;
  std::vector<InventedCard> cards;    ///< 249 invented cards, then five basic lands.
  std::vector<InventedSheet> sheets;  ///< A rare or mythic, three uncommons, ten commons and a basic land.

  /// In the order of the sheets.
  [[nodiscard]] std::vector<BoosterOdds> booster_odds() const;
  /// A catalogue of this set alone.
  [[nodiscard]] MemoryLookup lookup() const;
};

/// The set's code, name and shape are the same for every seed; its cards are not.
[[nodiscard]] InventedSet invent_set(std::uint64_t seed);

}  // namespace ninthpick
