#include "sim/mana/mana.hpp"

#include <algorithm>
#include <set>

#include "core/support/text.hpp"

namespace ninthpick {
namespace {

constexpr int most_mana = 1'000'000;  // Gleemax.
constexpr std::size_t most_ways = 64;

struct Symbol {
  ManaKinds kinds = 0;
  std::optional<int> generic;
  bool phyrexian = false;
};

/// "W", "3", "W/U", "2/W", "W/P" or "W/U/P".
std::optional<Symbol> parse_symbol(std::string_view text) {
  Symbol symbol;
  for (const std::string_view part : split(text, '/')) {
    const auto number = parse_int(part);
    if (number && *number >= 0 && *number <= most_mana && !symbol.generic) {
      symbol.generic = number;
    } else if (part == "P") {
      symbol.phyrexian = true;
    } else if (const auto index = mana_letters.find(part);
               part.size() == 1 && index != std::string_view::npos) {
      symbol.kinds |= static_cast<ManaKinds>(1U << index);
    } else {
      return std::nullopt;
    }
  }
  return symbol;
}

void add_symbol(ManaCost& cost, const Symbol& symbol) {
  cost.mana_value += symbol.generic.value_or(1);
  if (symbol.phyrexian) {
    ++cost.phyrexian;
    return;
  }
  std::vector<Payment> ways;
  const auto add = [&](Payment way) {
    std::ranges::sort(way.symbols);
    if (std::ranges::find(ways, way) == ways.end()) ways.push_back(std::move(way));
  };
  for (const Payment& way : cost.ways) {
    if (symbol.kinds != 0) add(joined(way, {0, {symbol.kinds}}));
    if (symbol.generic) add(joined(way, {*symbol.generic, {}}));
  }
  cost.ways = std::move(ways);
}

}  // namespace

std::optional<ManaCost> ManaCost::parse(std::string_view text) {
  const std::string upper = to_upper(text);
  ManaCost cost;
  for (std::string_view rest = trim(upper); !rest.empty();) {
    const std::size_t end = rest.find('}');
    if (!rest.starts_with('{') || end == std::string_view::npos) return std::nullopt;
    const std::string_view inside = rest.substr(1, end - 1);
    rest = trim(rest.substr(end + 1));
    if (inside == "X" || inside == "Y" || inside == "Z") {
      ++cost.x_count;
      continue;
    }
    const auto symbol = parse_symbol(inside);
    if (!symbol || cost.ways.size() > most_ways || cost.mana_value > most_mana) return std::nullopt;
    add_symbol(cost, *symbol);
  }
  std::ranges::stable_sort(cost.ways, {}, &Payment::mana);
  return cost;
}

bool can_pay(std::span<const ManaKinds> sources, const Payment& payment) {
  if (payment.mana() > std::ssize(sources)) return false;
  const unsigned wanted = kinds_in(payment.symbols);
  for (unsigned kinds = wanted; kinds != 0; kinds = (kinds - 1) & wanted) {
    const auto needed =
        std::ranges::count_if(payment.symbols, [&](unsigned symbol) { return (symbol & ~kinds) == 0; });
    if (needed > std::ranges::count_if(sources, [&](unsigned source) { return (source & kinds) != 0; }))
      return false;
  }
  return true;
}

bool can_pay(std::span<const ManaKinds> sources, const ManaCost& cost) {
  return std::ranges::any_of(cost.ways, [&](const Payment& way) { return can_pay(sources, way); });
}

std::vector<ManaKinds> lanes_for(std::span<const ManaCost* const> costs) {
  std::set<ManaKinds> unions;
  const auto add = [&](ManaKinds symbol) {
    if (unions.contains(symbol)) return;
    for (const ManaKinds known : std::set(unions)) unions.insert(known | symbol);
    unions.insert(symbol);
  };
  for (const ManaCost* cost : costs) {
    for (const Payment& way : cost->ways) std::ranges::for_each(way.symbols, add);
  }
  std::vector<ManaKinds> lanes(unions.size() + 1, all_mana);
  std::ranges::copy(unions, lanes.begin() + 1);
  return lanes;
}

int supply_in(ManaKinds lane, std::span<const ManaKinds> sources) {
  return static_cast<int>(std::ranges::count_if(
      sources, [&](ManaKinds source) { return lane == all_mana || (source & lane) != 0; }));
}

int demand_in(ManaKinds lane, const Payment& payment) {
  if (lane == all_mana) return payment.mana();
  return static_cast<int>(
      std::ranges::count_if(payment.symbols, [&](ManaKinds symbol) { return (symbol & ~lane) == 0; }));
}

Payment joined(Payment a, const Payment& b) {
  a.generic += b.generic;
  a.symbols.insert(a.symbols.end(), b.symbols.begin(), b.symbols.end());
  return a;
}

}  // namespace ninthpick
