#include "sim/mana/mana.hpp"

#include <set>

namespace ninthpick {

Ways ways_to_pay(const ManaCost& cost, int x) {
  constexpr std::size_t most_ways = 64;
  if (!cost.unread.empty()) return {};
  Ways ways{{.generic = x * cost.x_count}};
  for (const ManaSymbol& symbol : cost.symbols) {
    if (symbol.phyrexian) continue;
    if (ways.size() > most_ways) return {};
    Ways longer;
    const auto add = [&](Payment way, ManaKinds kinds, int generic) {
      if (kinds != 0) way.symbols.insert(std::ranges::upper_bound(way.symbols, kinds), kinds);
      way.generic += generic;
      if (std::ranges::find(longer, way) == longer.end()) longer.push_back(std::move(way));
    };
    for (const Payment& way : ways) {
      if (symbol.kinds != 0) add(way, symbol.kinds, 0);
      if (symbol.generic) add(way, 0, *symbol.generic);
    }
    ways = std::move(longer);
  }
  std::ranges::stable_sort(ways, {}, &Payment::mana);
  return ways;
}

std::vector<ManaKinds> lanes_for(std::span<const Payment> payments) {
  std::set<ManaKinds> unions;
  const auto add = [&](ManaKinds symbol) {
    if (unions.contains(symbol)) return;
    for (const ManaKinds known : std::set(unions)) unions.insert(known | symbol);
    unions.insert(symbol);
  };
  for (const Payment& payment : payments) std::ranges::for_each(payment.symbols, add);
  std::vector<ManaKinds> lanes(unions.size() + 1, all_mana);
  std::ranges::copy(unions, lanes.begin() + 1);
  return lanes;
}

}  // namespace ninthpick
