// A printed mana cost, read by the Comprehensive Rules: 107.4 for its symbols, and 202 for its colours and
// its mana value.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/cards/colors.hpp"

namespace ninthpick {

/// The kinds of mana that one source can make, or that one symbol accepts. Bits 0 to 4 are Colors::bits().
using ManaKinds = std::uint8_t;
inline constexpr ManaKinds any_color = 31;
inline constexpr ManaKinds colorless_mana = 32;  ///< {C}
inline constexpr ManaKinds snow_mana = 64;       ///< {S}; a snow source has this beside what it makes.

/// In the order of those bits.
inline constexpr std::string_view mana_letters = "WUBRGCS";

/// What pays one symbol. Any one of these does.
struct ManaSymbol {
  ManaKinds kinds = 0;         ///< One mana of any of them: {W}, {W/U}, {C}, {S}.
  std::optional<int> generic;  ///< So much mana of any kind: {3}, {2/W}.
  bool phyrexian = false;      ///< Two life: {W/P}, {W/U/P}.

  [[nodiscard]] Colors colors() const { return Colors::from_bits(kinds); }
  bool operator==(const ManaSymbol&) const = default;
};

struct ManaCost {
  /// From "{X}{1}{W/U}", in any case. A split card's "{R} // {1}{U}" is its halves' costs together.
  explicit ManaCost(std::string_view text);

  std::vector<ManaSymbol> symbols;  ///< Without {X}, {Y} and {Z}.
  int x_count = 0;
  int mana_value = 0;   ///< X is 0, and a symbol that can be paid in two ways counts as the dearer.
  ManaKinds kinds = 0;  ///< Of all its symbols.
  /// The first thing that is no mana symbol, such as a joke card's {HW}. All such count for nothing.
  std::string unread;

  [[nodiscard]] Colors colors() const { return Colors::from_bits(kinds); }
};

}  // namespace ninthpick
