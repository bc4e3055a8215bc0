#include "core/drafts/joining/revised_picks.hpp"

#include <utility>

#include "core/cards/arena_card.hpp"
#include "core/drafts/joining/split_picks.hpp"

namespace ninthpick {
namespace {

std::optional<Pick> pick_at(const PickList& picks, int position) {
  for (const Pick pick : picks) {
    if (pick.position() == position) return pick;
  }
  return std::nullopt;
}

PickList without_pick(const PickList& picks, int position) {
  PickList rest;
  for (const Pick pick : picks) {
    if (pick.position() != position) rest.push_back(pick);
  }
  return rest;
}

int furthest_position(const Draft& draft) {
  return (draft.pending.empty() ? draft.picks : draft.pending).back().position();
}

bool is_half_of_a_pick(const Pick& pick, const Draft& better) {
  const auto whole = pick.pack_known() ? std::nullopt : pick_at(better.picks, pick.position());
  return whole && whole->taken.size() > pick.taken.size() && holds_all(whole->taken, pick.taken);
}

bool last_pick_is_undone(const Draft& draft, const Draft& better) {
  if (draft.source != sources::arena || better.source != sources::arena) return false;
  if (furthest_position(better) < furthest_position(draft)) return false;
  const Pick last = draft.picks.back();
  if (const auto made = pick_at(better.picks, last.position())) {
    const bool same_pack =
        !made->pack_known() || names_fit(draft.names_of(last.cards), better.names_of(made->cards));
    return same_pack && !names_fit(draft.names_of(last.taken), better.names_of(made->taken));
  }
  // A log that goes from just before the pick to just after it would have had the same line. With a wider
  // gap, `better` may be two other logs that were joined.
  return pick_at(better.picks, last.position() - 1) &&
         (pick_at(better.picks, last.position() + 1) || pick_at(better.pending, last.position() + 1));
}

}  // namespace

std::optional<PickList> revised_picks(const Draft& draft, const Draft& better) {
  if (draft.picks.empty() || better.picks.empty()) return std::nullopt;
  const std::size_t cards = better.picks[0].taken.size();
  if (draft.source == sources::mtgo && cards > 1) {
    if (auto joined = join_split_picks(draft.picks, cards)) return std::move(joined->picks);
  }
  if (is_half_of_a_pick(draft.picks[0], better)) return without_pick(draft.picks, draft.picks[0].position());
  if (last_pick_is_undone(draft, better)) return without_pick(draft.picks, draft.picks.back().position());
  return std::nullopt;
}

}  // namespace ninthpick
