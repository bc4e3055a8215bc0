// Which set each card of a table was printed in, as its drafters opened it. Boosters also hold guests from
// bonus sheets, such as STA's cards in STX, and neither logs nor booster odds name their sets.
#pragma once

#include <map>
#include <string>

#include "analysis/sets/set_table.hpp"

namespace ninthpick {

/// By Card::name, for every row of a table of boosters. A guest goes to the set that has the most guests at
/// the rarities that they were opened at, then the rest likewise. A card with no printing goes to the first
/// booster's set.
[[nodiscard]] std::map<std::string, std::string> booster_sets(const SetTable& table);

}  // namespace ninthpick
