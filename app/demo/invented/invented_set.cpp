#include "app/demo/invented/invented_set.hpp"

#include <array>
#include <limits>
#include <optional>
#include <string>

#include "app/demo/invented/card_designer.hpp"

namespace ninthpick {
namespace {

/// Pods take the streams from 0 up.
constexpr std::uint64_t design_stream = std::numeric_limits<std::uint64_t>::max();
constexpr double basic_land_strength = -7;

/// What one colour has at one rarity.
struct Quota {
  Rarity rarity;
  std::string_view curve;  ///< A digit for each creature: its mana value.
  std::size_t first_spell;
  std::size_t spells;
};

// With the gold cards and lands, these make 101 commons, 80 uncommons, 53 rares and 15 mythics, as in Khans
// of Tarkir.
constexpr std::array<Quota, 4> colored_quotas{{{Rarity::common, "12223334456", 0, 6},
                                               {Rarity::uncommon, "122334457", 6, 4},
                                               {Rarity::rare, "23456", 0, 2},
                                               {Rarity::mythic, "46", 0, 0}}};
constexpr std::array<Quota, 3> artifact_quotas{
    {{Rarity::common, "2346", 0, 2}, {Rarity::uncommon, "235", 2, 2}, {Rarity::rare, "46", 4, 1}}};

void add_quota(std::vector<InventedCard>& cards, CardDesigner& designer, std::optional<Color> color,
               const Quota& quota) {
  for (const char digit : quota.curve) {
    cards.push_back(designer.creature(color ? Colors(*color) : Colors(), quota.rarity, digit - '0'));
  }
  for (std::size_t i = 0; i < quota.spells; ++i) {
    cards.push_back(designer.spell(color, quota.rarity, quota.first_spell + i));
  }
}

/// The five allied pairs, then the five enemy pairs.
Colors color_pair(std::size_t index) {
  const std::size_t count = all_colors.size();
  return Colors(all_colors.at(index % count)) | Colors(all_colors.at((index + 1 + index / count) % count));
}

std::vector<InventedCard> design_cards(std::uint64_t seed) {
  constexpr std::size_t pairs = 10;
  CardDesigner designer{Random(seed, design_stream)};
  std::vector<InventedCard> cards;
  for (const Color color : all_colors) {
    for (const Quota& quota : colored_quotas) add_quota(cards, designer, color, quota);
  }
  for (std::size_t i = 0; i < pairs; ++i) {
    const int step = static_cast<int>(i % 3);
    cards.push_back(designer.creature(color_pair(i), Rarity::uncommon, 2 + step));
    cards.push_back(designer.creature(color_pair(i), Rarity::rare, 5 - step));
    if (i < pairs / 2) cards.push_back(designer.creature(color_pair(i), Rarity::mythic, 4 + step));
  }
  for (const Quota& quota : artifact_quotas) add_quota(cards, designer, std::nullopt, quota);
  for (std::size_t i = 0; i < pairs; ++i) {
    cards.push_back(designer.land(color_pair(i), Rarity::common));
    if (i >= pairs / 2) cards.push_back(designer.land(color_pair(i), Rarity::rare));
  }
  for (const Card& land : basic_lands()) {
    if (!land.color_identity.empty()) cards.push_back({land, basic_land_strength});
  }
  return cards;
}

std::vector<InventedSheet> lay_out_sheets(const std::vector<InventedCard>& cards) {
  InventedSheet rares{"rareMythic", 1};
  InventedSheet uncommons{"uncommon", 3};
  InventedSheet commons{"common", 10};
  InventedSheet basics{"basic", 1};
  for (std::size_t i = 0; i < cards.size(); ++i) {
    switch (cards[i].rarity()) {
      case Rarity::mythic: rares.entries.push_back({i, 1}); break;
      case Rarity::rare: rares.entries.push_back({i, 2}); break;
      case Rarity::uncommon: uncommons.entries.push_back({i, 1}); break;
      case Rarity::common: commons.entries.push_back({i, 1}); break;
      default: basics.entries.push_back({i, 1}); break;
    }
  }
  return {rares, uncommons, commons, basics};
}

}  // namespace

std::vector<BoosterOdds> InventedSet::booster_odds() const {
  std::vector<BoosterOdds> odds;
  for (const InventedSheet& sheet : sheets) {
    double total = 0;
    for (const auto& entry : sheet.entries) total += entry.weight;
    for (const auto& entry : sheet.entries) {
      const InventedCard& made = cards[entry.card];
      odds.push_back({made.card.name, made.rarity(), sheet.slots * entry.weight / total});
    }
  }
  return odds;
}

MemoryLookup InventedSet::lookup() const {
  MemoryLookup catalogue;
  for (const InventedCard& made : cards) {
    if (made.rarity() != Rarity::basic) catalogue.add(made.card);
  }
  catalogue.add(info, booster_odds());
  return catalogue;
}

InventedSet invent_set(std::uint64_t seed) {
  InventedSet set{.info = {.code = "NPK",
                           .name = "Lanterns of Nowhere",
                           .mtgo_code = "NPK",
                           .release_date = "2024-03-01",
                           .has_booster = true},
                  .cards = design_cards(seed)};
  for (std::size_t i = 0; i < set.cards.size(); ++i) {
    Printing& printing = set.cards[i].card.printings.front();
    printing.set = set.info.code;
    printing.number = std::to_string(i + 1);
  }
  set.sheets = lay_out_sheets(set.cards);
  return set;
}

}  // namespace ninthpick
