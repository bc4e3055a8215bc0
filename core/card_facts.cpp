#include "core/card_facts.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace ninthpick {

bool has_type(const CardFace& face, std::string_view word) {
  return !word.empty() && std::ranges::any_of(split(face.type_line, ' '), [&](std::string_view type) {
    return equal_ignoring_case(type, word);
  });
}

bool has_type(const Card& card, std::string_view word) {
  return card.known() && has_type(card.faces.front(), word);
}

Rarity rarity_in(const Card& card, std::span<const std::string> sets) {
  const Printing* printing = card.printing_in(sets);
  return printing == nullptr ? Rarity::unknown : printing->rarity;
}

}  // namespace ninthpick
