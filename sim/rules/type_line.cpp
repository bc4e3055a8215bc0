#include "sim/rules/type_line.hpp"

#include <algorithm>

#include "core/support/text.hpp"

namespace ninthpick::rules {

ManaKinds mana_of_types(const CardFace& face) {
  static constexpr std::array types{"Plains", "Island", "Swamp", "Mountain", "Forest"};
  unsigned kinds = 0;
  for (std::size_t i = 0; i < types.size(); ++i) {
    if (has_type(face, types[i])) kinds |= 1U << i;
  }
  return static_cast<ManaKinds>(kinds);
}

std::span<const CardFace> faces_in_library(const Card& card) {
  const std::span<const CardFace> faces = card.faces;
  return card.layout == "split" || card.layout == "aftermath" || faces.empty() ? faces : faces.first(1);
}

}  // namespace ninthpick::rules
