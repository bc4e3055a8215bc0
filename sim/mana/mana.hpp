// Mana costs, and whether some sources can pay them.
//
// Payment is exact, and assigns nothing: by Hall's theorem, coloured symbols can be paid if and only if
// every set of kinds of mana has as many sources as there are symbols that take only those kinds.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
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

/// Every kind that any of these makes or accepts.
[[nodiscard]] constexpr ManaKinds kinds_in(std::span<const ManaKinds> mana) {
  ManaKinds kinds = 0;
  for (const ManaKinds each : mana) kinds |= each;
  return kinds;
}

/// One way to pay a cost.
struct Payment {
  int generic = 0;
  std::vector<ManaKinds> symbols;  ///< Each takes one mana of any of its kinds.

  [[nodiscard]] int mana() const { return generic + static_cast<int>(symbols.size()); }
  bool operator==(const Payment&) const = default;
};

struct ManaCost {
  /// The least mana first. There are several only with {2/W}. Phyrexian symbols are paid with life, and X is
  /// 0.
  std::vector<Payment> ways{{}};
  int mana_value = 0;
  int x_count = 0;
  int phyrexian = 0;

  /// From "{1}{W/U}{2/G}{B/P}{C}{S}{X}", in any case; nothing if a symbol is none of those.
  [[nodiscard]] static std::optional<ManaCost> parse(std::string_view text);
};

/// Each source makes one mana. To pay for several spells at once, join their payments.
[[nodiscard]] bool can_pay(std::span<const ManaKinds> sources, const Payment& payment);
[[nodiscard]] bool can_pay(std::span<const ManaKinds> sources, const ManaCost& cost);
[[nodiscard]] Payment joined(Payment a, const Payment& b);

// The same test with counters. A *lane* counts all mana, or one union of the kinds that some symbols accept.
// Sources can pay if, in every lane, their supply meets the demand.

inline constexpr ManaKinds all_mana = 0xFF;

/// The lane of all mana, then the unions of these costs' symbols.
[[nodiscard]] std::vector<ManaKinds> lanes_for(std::span<const ManaCost* const> costs);
[[nodiscard]] int supply_in(ManaKinds lane, std::span<const ManaKinds> sources);
[[nodiscard]] int demand_in(ManaKinds lane, const Payment& payment);

}  // namespace ninthpick
