#include "app/options/set_options.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/cli/context.hpp"
#include "core/cards/card_name.hpp"
#include "core/cards/set_codes.hpp"
#include "core/support/display_text.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

/// What the drafts with no set are listed and asked for as.
constexpr std::string_view unknown_set = "unknown";

/// In the catalogue's codes, where the user gave MTGO's or a set's name.
std::optional<DraftSet> parse_set(const std::string& text, const CardLookup& cards) {
  const std::vector<CardSet> known = cards.sets();
  const std::string folded = fold_name(text);
  auto set = DraftSet::parse(text);
  if (!set || std::ranges::count(known, set->boosters.front(), &CardSet::code) == 0) {
    const auto named =
        std::ranges::find(known, folded, [](const CardSet& each) { return fold_name(each.name); });
    if (named != known.end()) return DraftSet{.boosters = {named->code}};
  }
  if (!set) return std::nullopt;
  for (auto& code : set->boosters) code = catalogue_code(code, known);
  return set;
}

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

std::string shown_name(const SetSummary& set) {
  return set.name.empty() ? std::string(unknown_set) : set.name;
}

std::string list_of(const std::vector<SetSummary>& sets) {
  std::vector<std::string> entries;
  entries.reserve(sets.size());
  for (const auto& set : sets)
    entries.push_back(fmt::format("{} ({})", shown_name(set), with_commas(set.drafts)));
  return join(entries, ", ");
}

}  // namespace

void SetAssignment::declare(Command& command) {
  const Option by_set =
      command.option("--set", set, "The set, or each booster's: BFZ, OGW-OGW-BFZ; \"\" for the log's own")
          .value_name("SET");
  command.option("--cube", cube, "The cube's name").value_name("NAME").excludes(by_set);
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

std::string find_stored_set(const DraftStore& store, const CardLookup& cards,
                            const std::optional<std::string>& wanted) {
  const std::vector<SetSummary> sets = store.sets();
  if (sets.empty()) throw Error("the database has no drafts; add some with \"ninthpick import\"");
  if (!wanted) {
    if (sets.size() == 1) return sets.front().name;
    throw UsageError("the database has drafts of several sets; choose one with --set: " + list_of(sets));
  }
  const auto stored = [&](const std::string& name) {
    return std::ranges::find(sets, fold_name(name),
                             [](const SetSummary& set) { return fold_name(shown_name(set)); });
  };
  auto found = stored(*wanted);
  if (found == sets.end()) {
    if (const auto parsed = parse_set(*wanted, cards)) found = stored(parsed->name());
  }
  if (found != sets.end()) return found->name;

  std::vector<std::string> names(sets.size());
  std::ranges::transform(sets, names.begin(), shown_name);
  const auto within = std::ranges::find_if(
      names, [&](const auto& name) { return fold_name(name).find(fold_name(*wanted)) != std::string::npos; });
  const auto nearest = within != names.end() ? std::optional(*within) : nearest_name(*wanted, names);
  throw Error(fmt::format("the database has no drafts of {}; it has {}{}", excerpt(*wanted), list_of(sets),
                          nearest ? fmt::format("; did you mean {}?", *nearest) : ""));
}

}  // namespace ninthpick
