// --list, which cuts the table of `rate` or of a site to a cube's current cards.
#pragma once

#include "analysis/sets/set_table.hpp"
#include "core/cards/card_list.hpp"

namespace ninthpick {

/// Prints the reader's warnings. Throws InputError.
[[nodiscard]] CardList load_cube_list(const std::string& path, const CardLookup& cards);

/// limit_to_list, with a warning for each name that nothing knows.
void apply_list(SetTable& table, const CardList& list, const CardLookup& cards);

}  // namespace ninthpick
