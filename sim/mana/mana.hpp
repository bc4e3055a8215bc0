// The ways to pay a mana cost, and whether some sources can.
//
// Payment is exact, and assigns nothing: by Hall's theorem, coloured symbols can be paid if and only if
// every set of kinds of mana has as many sources as there are symbols that take only those kinds.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/cards/mana_cost.hpp"

namespace ninthpick {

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

/// The least mana first. There are several only with {2/W}.
using Ways = std::vector<Payment>;

/// Phyrexian symbols are paid with life. Empty for a cost that was not all read, or has too many ways to
/// list.
[[nodiscard]] Ways ways_to_pay(const ManaCost& cost, int x = 0);

// Each source makes one mana. A *lane* counts all mana, or one union of the kinds that some symbols accept.
// Sources can pay if, in every lane, their supply meets the demand.

inline constexpr ManaKinds all_mana = 0xFF;

/// The lane of all mana, then the unions of these payments' symbols.
[[nodiscard]] std::vector<ManaKinds> lanes_for(std::span<const Payment> payments);

[[nodiscard]] inline int supply_in(ManaKinds lane, std::span<const ManaKinds> sources) {
  if (lane == all_mana) return static_cast<int>(sources.size());
  return static_cast<int>(
      std::ranges::count_if(sources, [&](ManaKinds source) { return (source & lane) != 0; }));
}

[[nodiscard]] inline int demand_in(ManaKinds lane, const Payment& payment) {
  if (lane == all_mana) return payment.mana();
  return static_cast<int>(
      std::ranges::count_if(payment.symbols, [&](ManaKinds symbol) { return (symbol & ~lane) == 0; }));
}

/// The most that `shortfall(lane)` is in any union of those kinds, and 0 at the least.
template <class Shortfall>
[[nodiscard]] int worst_shortfall(unsigned kinds, Shortfall shortfall) {
  int worst = 0;
  for (unsigned lane = kinds; lane != 0; lane = (lane - 1) & kinds)
    worst = std::max(worst, shortfall(static_cast<ManaKinds>(lane)));
  return worst;
}

[[nodiscard]] inline bool can_pay(std::span<const ManaKinds> sources, const Payment& payment) {
  const auto shortfall = [&](ManaKinds lane) { return demand_in(lane, payment) - supply_in(lane, sources); };
  return shortfall(all_mana) <= 0 && worst_shortfall(kinds_in(payment.symbols), shortfall) == 0;
}

}  // namespace ninthpick
