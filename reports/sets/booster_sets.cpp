#include "reports/sets/booster_sets.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <utility>
#include <vector>

namespace ninthpick {
namespace {

struct Guest {
  std::string name;
  std::set<std::string> sets;  ///< Those that it may be from. Never empty.
};

Guest guest_of(const CardRow& row, bool rarity_is_the_sheets) {
  Guest guest{.name = row.card.name};
  for (const bool any_rarity : {!rarity_is_the_sheets, true}) {
    for (const Printing& printing : row.card.printings) {
      if (any_rarity || printing.rarity == row.rarity) guest.sets.insert(printing.set);
    }
    if (!guest.sets.empty()) break;
  }
  return guest;
}

/// Of equals, one with a shorter code, since promos' sets add a letter.
std::string set_of_most(std::span<const Guest> guests) {
  std::map<std::string, std::size_t> counts;
  for (const Guest& guest : guests) {
    for (const std::string& set : guest.sets) ++counts[set];
  }
  const auto claim = [&](const auto& set) { return std::pair(set.second, -std::ssize(set.first)); };
  return std::ranges::max_element(counts, {}, claim)->first;
}

}  // namespace

std::map<std::string, std::string> booster_sets(const SetTable& table) {
  const std::vector<std::string>& hosts = table.set.boosters;
  std::map<std::string, std::string> set_of;
  std::vector<Guest> guests;
  for (const CardRow& row : table.rows) {
    const Printing* printing = row.card.printing_in(hosts);
    if (printing != nullptr && std::ranges::count(hosts, printing->set) > 0) {
      set_of[row.card.name] = printing->set;
    } else if (printing == nullptr || row.rarity == Rarity::basic) {
      set_of[row.card.name] = hosts.front();
    } else {
      guests.push_back(guest_of(row, table.odds == OddsSource::booster));
    }
  }
  while (!guests.empty()) {
    const std::string set = set_of_most(guests);
    for (const Guest& guest : guests) {
      if (guest.sets.contains(set)) set_of[guest.name] = set;
    }
    std::erase_if(guests, [&](const Guest& guest) { return guest.sets.contains(set); });
  }
  return set_of;
}

}  // namespace ninthpick
