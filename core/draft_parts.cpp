#include "core/draft_parts.hpp"

#include <algorithm>
#include <map>

#include "core/arena_card.hpp"
#include "core/draft_id.hpp"

namespace ninthpick {
namespace {

/// So many of one draft's picks are not all in another's pool by chance.
constexpr std::size_t telling_picks = 8;

struct NamedPick {
  std::vector<std::string> cards;
  std::vector<std::string> taken;
};

std::map<int, NamedPick> by_position(const Draft& draft) {
  std::map<int, NamedPick> picks;
  for (const PickList* list : {&draft.picks, &draft.pending}) {
    for (const Pick pick : *list)
      picks[pick.position()] = {draft.names_of(pick.cards), draft.names_of(pick.taken)};
  }
  return picks;
}

bool differ(const std::vector<std::string>& a, const std::vector<std::string>& b) {
  return !a.empty() && !b.empty() && (a.size() != b.size() || !names_fit(a, b));
}

}  // namespace

bool may_be_a_part(const Draft& draft) {
  return draft.kind == EventKind::bot && draft.source == sources::arena;
}

bool are_parts_of_one_draft(const Draft& stored, const Draft& newcomer) {
  auto known = by_position(stored);
  const auto given = by_position(newcomer);
  bool share_a_pack = false;
  for (const auto& [position, pick] : given) {
    const auto old = known.find(position);
    if (old == known.end()) continue;
    if (differ(old->second.cards, pick.cards) || differ(old->second.taken, pick.taken)) return false;
    if (old->second.taken.empty()) old->second.taken = pick.taken;
    share_a_pack = share_a_pack || (!old->second.cards.empty() && !pick.cards.empty());
  }
  const auto first_shown =
      std::ranges::find_if(given, [](const auto& entry) { return !entry.second.cards.empty(); });
  const auto& pool = newcomer.past.taken;
  if (pool.empty() || first_shown == given.end()) return share_a_pack;

  std::vector<std::string> earlier;
  for (const auto& [position, pick] : known) {
    if (position < first_shown->first) earlier.insert(earlier.end(), pick.taken.begin(), pick.taken.end());
  }
  return names_fit(earlier, pool) && (share_a_pack || earlier.size() >= std::min(pool.size(), telling_picks));
}

bool may_share_its_id(const Draft& draft) {
  return draft.source == sources::arena && !draft.pod.empty();
}

SeatMatch match_seats(const Draft& stored, const Draft& newcomer) {
  const auto known = by_position(stored);
  // Packs are counted, since two seats may see the same last card, and one damaged pack makes no second seat.
  int packs_alike = 0;
  int packs_unlike = 0;
  bool picks_differ = false;
  for (const auto& [position, pick] : by_position(newcomer)) {
    const auto old = known.find(position);
    if (old == known.end()) continue;
    picks_differ = picks_differ || differ(old->second.taken, pick.taken);
    if (old->second.cards.empty() || pick.cards.empty()) continue;
    ++(differ(old->second.cards, pick.cards) ? packs_unlike : packs_alike);
  }
  if (packs_alike > packs_unlike) return SeatMatch::same;
  return packs_unlike > 0 || picks_differ ? SeatMatch::other : SeatMatch::unknown;
}

std::string later_seat_id(const Draft& draft) {
  Pack first;
  for (const PickList* list : {&draft.picks, &draft.pending}) {
    for (const Pick pick : *list) {
      if (first.empty()) first = pick.cards;
    }
  }
  if (first.empty() && !draft.picks.empty()) first = draft.picks[0].taken;
  return draft_id_from_key(draft.source, draft.id + "\n" + draft_id_from_pack(first, *draft.names));
}

}  // namespace ninthpick
