#include "app/options/set_options.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/cli/context.hpp"
#include "core/support/display_text.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "engine/sets/set_names.hpp"

namespace ninthpick {
namespace {

/// Not an error, since a set can be newer than the catalogue.
void warn_of_unknown_codes(const DraftSet& set, const CardLookup& cards) {
  const std::vector<CardSet> known = cards.sets();
  const auto unknown = std::ranges::find_if(
      set.boosters, [&](const auto& code) { return std::ranges::count(known, code, &CardSet::code) == 0; });
  if (known.empty() || unknown == set.boosters.end()) return;
  Context::warn(fmt::format(
      "the catalogue has no set {}; check the code, or add the set with \"ninthpick cards update\"",
      *unknown));
}

}  // namespace

void SetAssignment::declare(Command& command) {
  const Option by_set = command.option(
      "--set SET", set, "The set, or each booster's: BFZ, OGW-OGW-BFZ; \"\" for the log's own");
  command.option("--cube NAME", cube, "The cube's name").excludes(by_set);
}

std::optional<DraftSet> SetAssignment::value(const CardLookup& cards) const {
  if (cube) {
    if (trim(*cube).empty()) throw UsageError("--cube needs a name");
    return DraftSet{.cube = printable(trim(*cube))};
  }
  if (!set) return std::nullopt;
  if (set->empty()) return DraftSet{};
  auto parsed = parse_set(*set, cards);
  if (!parsed) {
    throw UsageError(
        fmt::format("--set {} is no set; give a code such as BFZ or OGW-OGW-BFZ, or name a cube with --cube",
                    excerpt(*set)));
  }
  warn_of_unknown_codes(*parsed, cards);
  return parsed;
}

}  // namespace ninthpick
