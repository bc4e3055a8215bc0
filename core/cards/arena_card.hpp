// Arena's logs give ids, and no catalogue knows them all. Such a card is kept under a stand-in name, which
// CardLookup::find resolves once the catalogue has the id.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ninthpick {

/// "Arena card 12345". These names are in users' databases, so the form must never change.
[[nodiscard]] std::string arena_stand_in(int id);
/// The id in a stand-in name; nothing for any other name.
[[nodiscard]] std::optional<int> arena_id_in(std::string_view name);

/// Whether each of `cards` has its own match in `among`: a name whose front folds alike or, since two imports
/// may have had different catalogues, a stand-in on one side for a real name on the other.
[[nodiscard]] bool names_fit(std::vector<std::string> cards, std::vector<std::string> among);

}  // namespace ninthpick
