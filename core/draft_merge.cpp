#include "core/draft_merge.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/card_name.hpp"
#include "core/sha256.hpp"
#include "core/text.hpp"

namespace ninthpick {
namespace {

bool same_cards(const Draft& draft, Pack a, Pack b) {
  if (a.size() != b.size()) return false;
  if (std::ranges::equal(a, b) || holds_all(a, b)) return true;
  const auto folded = [&](Pack pack) {
    auto names = draft.names_of(pack);
    for (auto& name : names) name = fold_name(name);
    std::ranges::sort(names);
    return names;
  };
  return folded(a) == folded(b);
}

std::optional<std::string> disagreement(const Draft& draft, const Pick& known, const Pick& given) {
  const auto place = [&] { return fmt::format("pack {} pick {}", known.pack, known.number); };
  if (known.pack_known() && given.pack_known() && !same_cards(draft, known.cards, given.cards)) {
    return place() + " shows other cards";
  }
  if (same_cards(draft, known.taken, given.taken)) return std::nullopt;
  return fmt::format("{} takes {}, not {}", place(), excerpt(join(draft.names_of(given.taken), " and ")),
                     excerpt(join(draft.names_of(known.taken), " and ")));
}

Merge merge_picks(Draft& draft, const PickList& given) {
  Merge merge;
  PickList merged;
  std::size_t next = 0;
  const PickList& known = draft.picks;
  for (std::size_t index = 0; index < given.size(); ++index) {
    const Pick pick = given[index];
    while (next < known.size() && known[next].position() < pick.position()) merged.push_back(known[next++]);
    if (next == known.size() || known[next].position() != pick.position()) {
      merged.push_back(pick);
      ++merge.picks_added;
      merge.picks_changed = true;
      continue;
    }
    const Pick old = known[next++];
    if (auto reason = disagreement(draft, old, pick))
      return {.conflict = PickConflict{index, std::move(*reason)}};
    const bool reveals_pack = pick.pack_known() && !old.pack_known();
    merged.push_back(reveals_pack ? pick : old);
    merge.picks_changed = merge.picks_changed || reveals_pack;
  }
  while (next < known.size()) merged.push_back(known[next++]);
  if (merge.picks_changed) draft.picks = std::move(merged);
  return merge;
}

/// The pack on show is the latest that either saw, as long as no pick has caught up with it.
PickList latest_pending(const Draft& draft, const Draft& newcomer) {
  const auto last = [](const PickList& list) { return list.empty() ? 0 : list.back().position(); };
  const PickList& latest = last(newcomer.pending) > last(draft.pending) ? newcomer.pending : draft.pending;
  return last(latest) > last(draft.picks) ? latest : PickList{};
}

SetClaim stronger_claim(const SetClaim& known, const SetClaim& given) {
  const auto strength = [](const SetClaim& claim) {
    return std::pair(claim.authority, claim.set.boosters.size());
  };
  SetClaim claim = given.authority == SetAuthority::user || strength(given) > strength(known) ? given : known;
  claim.title = known.title.empty() ? given.title : known.title;
  return claim;
}

bool merge_facts(Draft& draft, const Draft& given) {
  bool changed = false;
  const auto set = [&]<class Value>(Value& field, const Value& value) {
    changed = changed || field != value;
    field = value;
  };
  const auto fill = [&]<class Value>(Value& field, const Value& value) {
    if (field == Value{}) set(field, value);
  };
  set(draft.pending, latest_pending(draft, given));
  set(draft.claim, stronger_claim(draft.claim, given.claim));
  const bool settles_time =
      draft.time.raw == given.time.raw && !draft.time.other.empty() && given.time.other.empty();
  if (draft.time.raw.empty() || settles_time) set(draft.time, given.time);
  if (!given.contributor.empty() && !is_pseudonym(given.contributor))
    set(draft.contributor, given.contributor);
  if (draft.players.empty() && !given.players.empty()) {
    set(draft.players, given.players);
    set(draft.seat, given.seat);
  }
  fill(draft.contributor, given.contributor);
  fill(draft.seat, given.seat);
  fill(draft.seats, given.seats);
  fill(draft.cut_id, given.cut_id);
  fill(draft.event, given.event);
  fill(draft.pod, given.pod);
  fill(draft.rank, given.rank);
  fill(draft.win_rate, given.win_rate);
  fill(draft.notes, given.notes);
  fill(draft.deck, given.deck);
  return changed;
}

}  // namespace

Merge merge_into(Draft& draft, const Draft& newcomer) {
  const bool knows_more = newcomer.picks.size() > draft.picks.size();
  Merge merge = merge_picks(draft, newcomer.picks);
  if (merge.conflict) return merge;
  // Only the picks show that a log is of a pick-two event.
  if (knows_more && draft.source == newcomer.source) draft.kind = newcomer.kind;
  merge.facts_changed = merge_facts(draft, newcomer);
  return merge;
}

std::string pseudonym(std::string_view salt, std::string_view owner) {
  constexpr std::size_t digits = 12;
  return "#" + sha256_hex(std::string(salt) + "\n" + to_lower(owner)).substr(0, digits);
}

bool is_pseudonym(std::string_view contributor) {
  return contributor.starts_with('#');
}

}  // namespace ninthpick
