// A cube's current list, to which its table is cut.
#pragma once

#include "analysis/sets/set_table.hpp"
#include "core/cards/card_list.hpp"
#include "engine/workspace.hpp"

namespace ninthpick {

/// Throws InputError.
[[nodiscard]] CardList load_cube_list(Workspace& workspace, const std::string& path);

/// limit_to_list, with a warning for each name that nothing knows.
void apply_list(Workspace& workspace, SetTable& table, const CardList& list);

}  // namespace ninthpick
