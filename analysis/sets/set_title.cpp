#include "analysis/sets/set_title.hpp"

#include <algorithm>

#include "core/support/text.hpp"

namespace ninthpick {

std::string full_title(const DraftSet& set, const CardLookup& cards) {
  if (set.is_cube()) return set.cube;
  const std::vector<CardSet> known = cards.sets();
  std::vector<std::string> titles;
  for (const std::string& code : set.boosters) {
    const auto found = std::ranges::find(known, code, &CardSet::code);
    const std::string& title = found == known.end() || found->name.empty() ? code : found->name;
    if (std::ranges::find(titles, title) == titles.end()) titles.push_back(title);
  }
  return join(titles, " / ");
}

}  // namespace ninthpick
