// A player's sources of mana through a turn. Which source paid for which spell is left open for as long as it
// can be, so that an early spell never takes a colour that a later one needed.
#pragma once

#include "sim/mana/mana.hpp"

namespace ninthpick {

class ManaPool {
 public:
  void clear();
  void untap();
  /// A source that comes into play cannot pay for what was cast before it.
  void add(std::span<const ManaKinds> mana, bool tapped);

  /// The cheapest way to pay that is open, with `extra` sources besides; null if there is none.
  [[nodiscard]] const Payment* way_to_pay(const Ways& ways, std::span<const ManaKinds> extra = {}) const;
  void pay(const Payment& payment);

  /// The mana that everything in play makes in a turn.
  [[nodiscard]] int size() const { return static_cast<int>(all_.size()); }
  [[nodiscard]] int sources_of(ManaKinds kinds) const { return supply_in(kinds, all_); }
  /// How many of a payment's coloured symbols all the sources in play, and `extra`, would leave unpaid.
  [[nodiscard]] int symbols_lacking(const Payment& payment, std::span<const ManaKinds> extra) const;

 private:
  void settle();

  std::vector<ManaKinds> all_;
  std::vector<ManaKinds> untapped_;  ///< Before paying what is owed.
  std::vector<ManaKinds> spare_;
  Payment owed_;
};

}  // namespace ninthpick
