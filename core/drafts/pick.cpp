#include "core/drafts/pick.hpp"

#include <algorithm>

namespace ninthpick {

bool holds_all(Pack pack, Pack cards, Pack also) {
  const auto copies = [](Pack among, NameId card) { return std::count(among.begin(), among.end(), card); };
  const auto held = [&](NameId card) {
    return copies(cards, card) + copies(also, card) <= copies(pack, card);
  };
  return std::ranges::all_of(cards, held) && std::ranges::all_of(also, held);
}

}  // namespace ninthpick
