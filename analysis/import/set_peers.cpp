#include "analysis/import/set_peers.hpp"

#include <algorithm>

#include "analysis/import/set_placer.hpp"

namespace ninthpick {
namespace {

/// Empty unless one holds most of the cards.
template <class CardsByName>
std::string best_holder(const CardsByName& candidates, std::span<const NameId> cards) {
  std::string best;
  auto most = static_cast<std::ptrdiff_t>(cards.size() / 2);
  for (const auto& candidate : candidates) {
    const auto held =
        std::ranges::count_if(cards, [&](NameId card) { return candidate.second.contains(card); });
    if (held > most) {
      most = held;
      best = candidate.first;
    }
  }
  return best;
}

}  // namespace

void SetPeers::learn(const Draft& draft) {
  if (!draft.set.known()) return;
  for (const Pick pick : draft.picks) {
    auto& cards =
        draft.set.is_cube() ? cubes_[draft.set.cube] : boosters_[std::string(draft.set.booster(pick.pack))];
    cards.insert(pick.cards.begin(), pick.cards.end());
  }
  if (!draft.claim.title.empty() && !draft.set.is_cube() && !draft.given_set.known()) {
    codes_by_title_.try_emplace(draft.claim.title, draft.set.booster(1));
  }
}

void SetPeers::place(Draft& draft) const {
  const auto titled = codes_by_title_.find(draft.claim.title);
  DraftSet set;
  for (int round = 1; round <= round_count(draft); ++round) {
    std::string code = best_holder(boosters_, sample_round(draft, round));
    if (titled != codes_by_title_.end() && (round == 1 || code.empty())) code = titled->second;
    if (code.empty()) {
      set = {.cube = best_holder(cubes_, draft.picks.all_cards())};
      break;
    }
    set.boosters.push_back(std::move(code));
  }
  if (set.known()) draft.set = std::move(set);
}

}  // namespace ninthpick
