#include "engine/sets/selection.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/drafts/draft_scan.hpp"
#include "core/support/problem_kinds.hpp"
#include "core/support/sha256.hpp"
#include "core/support/text.hpp"
#include "engine/sets/set_names.hpp"

namespace ninthpick {
namespace {

Error why_none(const Selection& selection) {
  const DraftFilter& filter = selection.filter;
  const std::string set = selection.set.known() ? selection.set.name() : "an unknown set";
  if (selection.store.count({.set = filter.set, .bot_seats = false}) == 0)
    return Error(
        fmt::format("every draft of {} is a bot's, and those count in no figure; import people's", set));
  if (filter.contributor &&
      selection.store.count({.set = filter.set, .contributor = filter.contributor}) == 0)
    return Error(fmt::format("no draft of {} is marked as yours", set), kinds::none_of_ones_own);
  std::vector<std::string> needed;
  if (!filter.ranks.empty()) needed.emplace_back("rank");
  if (filter.min_win_rate || filter.max_win_rate) needed.emplace_back("win rate");
  if (filter.since || filter.until) needed.emplace_back("date");
  return Error(fmt::format(
      "no draft of {} is left by the filters ({}){}; loosen them", set, join(selection.filters, ", "),
      needed.empty() ? "" : ", which also leave out those with no " + join(needed, " or ")));
}

/// Among bots, or two cards at a time, cards are passed differently, so those events are never mixed in
/// unasked.
void choose_default_event(Selection& selection, Listener& listener) {
  const std::size_t all = selection.store.count(selection.filter);
  for (const EventKind kind : {EventKind::human, EventKind::pick_two, EventKind::bot}) {
    selection.filter.events = {std::string(to_string(kind))};
    const std::size_t count = selection.store.count(selection.filter);
    if (count == 0) continue;
    if (count < all || kind != EventKind::human)
      selection.filters.push_back(selection.filter.events.front() + " events");
    if (count < all) {
      listener.note(
          {.reason = fmt::format("left out {} of bot or pick-two events", count_of(all - count, "draft")),
           .kind = kinds::other_events});
    }
    return;
  }
}

void read_selected(Selection& selection, std::optional<int> cap, const CardLookup& cards) {
  constexpr int smallest_cap = 3;
  if (cap == 0)
    cap = std::max(smallest_cap, static_cast<int>(selection.store.median_contribution(selection.filter)));
  if (cap) selection.filters.push_back(fmt::format("at most {} from each contributor", *cap));
  selection.filter.most_each = cap;
  selection.drafts = selection.store.select(selection.filter);
  selection.digest = digest_of(*selection.drafts, cards);
}

template <class Test>
std::size_t count_drafts(const DraftSource& drafts, Test test) {
  std::size_t count = 0;
  for_each_draft(drafts, [&](const Draft& draft) { count += test(draft) ? 1 : 0; });
  return count;
}

}  // namespace

std::size_t Selection::count() const {
  return count_drafts(*drafts, [](const Draft& /*draft*/) { return true; });
}

bool Selection::has(const std::string& id) const {
  return count_drafts(*drafts, [&](const Draft& draft) { return draft.id == id; }) > 0;
}

bool Selection::has_source(std::string_view source) const {
  return count_drafts(*drafts, [&](const Draft& draft) { return draft.source == source; }) > 0;
}

Selection select_drafts(Workspace& workspace, const SelectionRequest& request) {
  Selection selection{.filters = request.words,
                      .store = workspace.open(),
                      .filter = request.filter,
                      .threads = request.threads};
  DraftFilter& filter = selection.filter;
  filter.bot_seats = false;
  filter.set = find_stored_set(selection.store, workspace.cards(), request.set);
  selection.set = selection.store.set_named(*filter.set);
  if (selection.store.count(filter) == 0) throw why_none(selection);
  if (filter.events.empty()) choose_default_event(selection, workspace.listener());
  read_selected(selection, filter.contributor ? std::nullopt : request.cap, workspace.cards());
  return selection;
}

std::optional<Selection> select_peers(Workspace& workspace, const Draft& draft, SelectionRequest request) {
  const bool stored = draft.set.known() && workspace.has_database() &&
                      workspace.open().count({.set = draft.set.name(), .bot_seats = false}) > 0;
  if (!stored && !request.chooses()) return std::nullopt;
  if (!request.set && draft.set.known()) request.set = draft.set.name();
  return select_drafts(workspace, request);
}

std::optional<Selection> select_others(Workspace& workspace, const Selection& mine, std::optional<int> cap) {
  Selection others{.set = mine.set, .store = mine.store, .filter = mine.filter, .threads = mine.threads};
  std::swap(others.filter.contributor, others.filter.other_than);
  if (others.store.count(others.filter) == 0) return std::nullopt;
  read_selected(others, cap, workspace.cards());
  return others;
}

std::string digest_of(const DraftSource& drafts, const CardLookup& cards) {
  Sha256 digest;
  digest.add(cards.version());
  std::string facts;
  for_each_draft(drafts, [&](const Draft& draft) {
    facts = fmt::format("{}\n{}\n{}\n{}\n{}\n{}\n{}\n{}\n{} {} {} {}\n", draft.id, draft.set.name(),
                        draft.source, draft.event, to_string(draft.kind), draft.pod, draft.contributor,
                        draft.time.value, draft.time.guessed, draft.bot, draft.lap, draft.picks.size());
    for (const Pick pick : draft.picks)
      facts += {static_cast<char>(pick.pack), static_cast<char>(pick.number),
                static_cast<char>(pick.cards.size())};
    digest.add(facts);
    // A stored name keeps its number.
    const auto shown = std::as_bytes(draft.picks.all_cards());
    digest.add({reinterpret_cast<const char*>(shown.data()), shown.size()});
  });
  return digest.finish();
}

}  // namespace ninthpick
