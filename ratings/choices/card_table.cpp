#include "ratings/choices/card_table.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "core/cards/card_facts.hpp"
#include "core/cards/card_name.hpp"
#include "core/cards/mana_cost.hpp"
#include "core/decks/deck_colors.hpp"
#include "core/support/error.hpp"

namespace ninthpick {

CardTraits traits_of(const Card& card, Rarity rarity) {
  CardTraits traits{.known = card.known(), .rarity = rarity};
  if (!card.known()) return traits;
  const CardFace& front = card.faces.front();
  traits.colors = deck_colors(card);
  traits.land = has_type(front, "Land");
  traits.creature = has_type(front, "Creature");
  traits.mana_value = static_cast<std::uint8_t>(std::clamp(card.mana_value, 0.0, 20.0));
  const ManaCost cost(front.mana_cost);
  for (const ManaSymbol& symbol : cost.symbols) {
    if (!symbol.colors().empty()) ++traits.pips;
  }
  for (std::size_t i = 0; i < pair_count; ++i) {
    if (playable_in(card, color_pairs[i])) traits.pairs |= static_cast<std::uint16_t>(1U << i);
  }
  traits.hybrid =
      !traits.land && traits.colors.count() > 1 &&
      std::ranges::any_of(all_colors, [&](Color color) { return playable_in(card, Colors(color)); });
  return traits;
}

CardSlot CardTable::add(std::string_view name, const CardTraits& traits) {
  const NameId slot = folded_.intern(fold_name(name));
  if (slot >= std::numeric_limits<CardSlot>::max()) {
    throw Error("these drafts show more than the limit of 65,535 cards; check that they are of one set");
  }
  if (slot == traits_.size()) {
    names_.emplace_back(name);
    traits_.push_back(traits);
  }
  return static_cast<CardSlot>(slot);
}

std::optional<CardSlot> CardTable::find(std::string_view name) const {
  const auto slot = folded_.find(fold_name(name));
  return slot ? std::optional(static_cast<CardSlot>(*slot)) : std::nullopt;
}

std::vector<CardSlot> CardTable::slots() const {
  std::vector<CardSlot> all(size());
  std::iota(all.begin(), all.end(), CardSlot{0});
  return all;
}

}  // namespace ninthpick
