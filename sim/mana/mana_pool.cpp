#include "sim/mana/mana_pool.hpp"

#include <algorithm>

namespace ninthpick {

void ManaPool::clear() {
  all_.clear();
  untap();
}

void ManaPool::untap() {
  untapped_ = all_;
  owed_.generic = 0;
  owed_.symbols.clear();
}

void ManaPool::add(std::span<const ManaKinds> mana, bool tapped) {
  if (!tapped && !mana.empty() && owed_.mana() > 0) settle();
  for (const ManaKinds source : mana) {
    all_.push_back(source);
    if (!tapped) untapped_.push_back(source);
  }
}

/// Taps sources for what is owed, and spares those that make the most kinds of mana.
void ManaPool::settle() {
  std::ranges::sort(untapped_, {}, [](ManaKinds kinds) { return std::pair(std::popcount(kinds), kinds); });
  spare_.clear();
  for (auto index = std::ssize(untapped_) - 1; index >= 0; --index) {
    const ManaKinds source = untapped_[static_cast<std::size_t>(index)];
    untapped_.erase(untapped_.begin() + index);
    (can_pay(untapped_, owed_) ? spare_ : untapped_).push_back(source);
  }
  untapped_.swap(spare_);
  owed_.generic = 0;
  owed_.symbols.clear();
}

const Payment* ManaPool::way_to_pay(const Ways& ways, std::span<const ManaKinds> extra) const {
  for (const Payment& way : ways) {
    const auto shortfall = [&](ManaKinds lane) {
      return demand_in(lane, owed_) + demand_in(lane, way) - supply_in(lane, untapped_) -
             supply_in(lane, extra);
    };
    if (shortfall(all_mana) > 0) break;
    if (worst_shortfall(kinds_in(owed_.symbols) | kinds_in(way.symbols), shortfall) == 0) return &way;
  }
  return nullptr;
}

void ManaPool::pay(const Payment& payment) {
  owed_.generic += payment.generic;
  for (const ManaKinds symbol : payment.symbols) owed_.symbols.push_back(symbol);
}

int ManaPool::symbols_lacking(const Payment& payment, std::span<const ManaKinds> extra) const {
  return worst_shortfall(kinds_in(payment.symbols), [&](ManaKinds lane) {
    return demand_in(lane, payment) - sources_of(lane) - supply_in(lane, extra);
  });
}

}  // namespace ninthpick
