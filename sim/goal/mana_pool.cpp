#include "sim/goal/mana_pool.hpp"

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
  all_.insert(all_.end(), mana.begin(), mana.end());
  if (tapped || mana.empty()) return;
  if (owed_.mana() > 0) settle();
  untapped_.insert(untapped_.end(), mana.begin(), mana.end());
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

const Payment* ManaPool::way_to_pay(const ManaCost& cost, std::span<const ManaKinds> extra) {
  for (const Payment& way : cost.ways) {
    if (owed_.mana() + way.mana() > std::ssize(untapped_) + std::ssize(extra)) break;
    untapped_.insert(untapped_.end(), extra.begin(), extra.end());
    pay(way);
    const bool paid = can_pay(untapped_, owed_);
    owed_.generic -= way.generic;
    owed_.symbols.resize(owed_.symbols.size() - way.symbols.size());
    untapped_.resize(untapped_.size() - extra.size());
    if (paid) return &way;
  }
  return nullptr;
}

void ManaPool::pay(const Payment& payment) {
  owed_.generic += payment.generic;
  owed_.symbols.insert(owed_.symbols.end(), payment.symbols.begin(), payment.symbols.end());
}

int ManaPool::symbols_lacking(const Payment& payment, std::span<const ManaKinds> extra) const {
  const unsigned wanted = kinds_in(payment.symbols);
  int most = 0;
  for (unsigned kinds = wanted; kinds != 0; kinds = (kinds - 1) & wanted) {
    int lacking = 0;
    for (const unsigned symbol : payment.symbols) lacking += (symbol & ~kinds) == 0 ? 1 : 0;
    for (const unsigned source : all_) lacking -= (source & kinds) != 0 ? 1 : 0;
    for (const unsigned source : extra) lacking -= (source & kinds) != 0 ? 1 : 0;
    most = std::max(most, lacking);
  }
  return most;
}

}  // namespace ninthpick
