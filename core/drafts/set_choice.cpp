#include "core/drafts/set_choice.hpp"

#include <algorithm>
#include <set>

#include "core/cards/card_name.hpp"
#include "core/cards/set_codes.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

/// In the packs that it sees for the first time, a draft of any real set meets far more than one card in ten
/// again. A cube has each card once, or a few twice.
bool repeats_cards(const Draft& draft) {
  constexpr std::size_t fewest_telling = 60;
  constexpr std::size_t cards_per_repeat = 10;
  std::set<NameId> different;
  std::size_t seen = 0;
  for (const Pick pick : draft.picks) {
    if (pick.number > draft.lap) continue;
    different.insert(pick.cards.begin(), pick.cards.end());
    seen += pick.cards.size();
  }
  return seen >= fewest_telling && cards_per_repeat * (seen - different.size()) > seen;
}

bool says_cube(std::string_view text) {
  return to_lower(text).find("cube") != std::string::npos;
}

/// In the catalogue's codes. A title gives the first round's, if the catalogue knows it.
DraftSet boosters_named(const SetClaim& claim, std::span<const CardSet> sets) {
  DraftSet named = claim.set;
  for (std::string& code : named.boosters) code = code.empty() ? code : catalogue_code(code, sets);
  if (named.known() || claim.title.empty()) return named;
  const auto titled =
      std::ranges::find(sets, fold_name(claim.title), [](const CardSet& set) { return fold_name(set.name); });
  if (titled != sets.end()) named.boosters = {titled->code};
  return named;
}

}  // namespace

std::string other_set_named(const Draft& draft, const DraftSet& given, std::span<const CardSet> sets) {
  const SetClaim& claim = draft.claim;
  const std::string first_code(claim.set.booster(1));
  // MTGO files its cubes under C00 to C09.
  const bool cube_code = first_code.size() == 3 && first_code.starts_with("C0");
  if (claim.set.is_cube() || cube_code || says_cube(claim.title)) {
    // A reader takes for a cube whatever it cannot place, such as 17Lands' "BLB.".
    const bool guess = claim.set.is_cube() &&
                       (!says_cube(claim.set.cube) || (claim.set.cube == "Cube" && repeats_cards(draft)));
    if (given.is_cube() || guess) return {};
    return claim.set.known() ? claim.set.name() : claim.title;
  }
  const DraftSet named = boosters_named(claim, sets);
  // Some cubes are drafted under ordinary banners.
  if (given.is_cube()) return !repeats_cards(draft) ? "" : named.known() ? named.name() : claim.title;
  for (std::size_t round = 0; round < named.boosters.size(); ++round) {
    const std::string& code = named.boosters[round];
    const std::string_view wanted = given.booster(static_cast<int>(round) + 1);
    const bool as_written = round < claim.set.boosters.size() && claim.set.boosters[round] == wanted;
    if (!code.empty() && code != wanted && !as_written) return named.name();
  }
  return {};
}

}  // namespace ninthpick
