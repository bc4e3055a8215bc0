#include "engine/import/cube_check.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/import/cube_groups.hpp"
#include "core/support/problem_kinds.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

constexpr std::size_t most_groups_named = 4;

std::string describe(const std::string& cube, std::span<const CubeGroup> groups) {
  std::vector<std::string> parts;
  for (const CubeGroup& group : groups.first(std::min(groups.size(), most_groups_named))) {
    parts.push_back(fmt::format("{} {}{}", count_of(group.drafts.size(), "draft"),
                                group.drafts.size() == 1 ? "with the ID " : "like ", group.drafts.front()));
  }
  if (groups.size() > most_groups_named) parts.emplace_back("...");
  return fmt::format("the drafts of the cube {} fall into {} groups that barely share cards ({})",
                     excerpt(cube), groups.size(), join(parts, ", "));
}

}  // namespace

void check_cubes(ImportTally& tally, const DraftStore& store) {
  for (const SetSummary& set : store.sets()) {
    const auto named = std::ranges::find_if(
        tally.sets_named, [&](const auto& entry) { return equal_ignoring_case(entry.first, set.name); });
    if (named == tally.sets_named.end() || set.name.empty() || !store.set_named(set.name).is_cube()) continue;
    const auto groups = cube_groups(*store.select({.set = set.name}));
    // It goes first, where a flood of lesser warnings cannot hide it.
    if (groups.size() > 1)
      tally.warnings.insert(tally.warnings.begin(),
                            {named->second, 0, describe(set.name, groups), kinds::mixed_cubes});
  }
}

}  // namespace ninthpick
