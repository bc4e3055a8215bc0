#include "analysis/sets/nearest_card.hpp"

#include "core/cards/card_name.hpp"

namespace ninthpick {

std::optional<std::string> nearest_card(std::string_view name, std::span<const std::string> drafted,
                                        const CardLookup& cards) {
  const auto nearest = nearest_name(name, drafted);
  return nearest ? nearest : cards.suggest(name);
}

}  // namespace ninthpick
