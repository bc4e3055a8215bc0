// Makes one invented card at a time. Stronger cards tend to look it: they are rarer, bigger or do more.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "app/demo/invented/invented_set.hpp"
#include "app/demo/invented/words.hpp"
#include "core/support/random.hpp"

namespace ninthpick {

/// No two of its cards share a name, in either language. Colourless cards are artifacts.
class CardDesigner {
 public:
  explicit CardDesigner(Random random) : random_(random) {}

  [[nodiscard]] InventedCard creature(Colors colors, Rarity rarity, int mana_value);
  /// `design` counts round the colour's list of spells.
  [[nodiscard]] InventedCard spell(std::optional<Color> color, Rarity rarity, std::size_t design);
  /// It makes either of two colours, and enters tapped if it is common.
  [[nodiscard]] InventedCard land(Colors colors, Rarity rarity);

 private:
  template <class Item>
  const Item& one_of(std::span<const Item> items) {
    return items[random_.below(static_cast<std::uint32_t>(items.size()))];
  }
  bool chance(double probability) { return random_.uniform() < probability; }
  const words::Palette& palette_of(Colors colors);
  const words::Creature& kind_of_creature(Colors colors, int mana_value);
  /// False if the name that was drawn is taken.
  bool try_name(CardFace& face, Colors colors, const words::Phrase& noun);
  std::string cost(Colors colors, int mana_value);
  InventedCard finish(CardFace face, Rarity rarity, int mana_value, double quality);

  Random random_;
  std::set<std::string> names_;
};

}  // namespace ninthpick
