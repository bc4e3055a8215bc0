#include "app/selection.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/filter_key.hpp"
#include "app/open_store.hpp"
#include "app/options/set_options.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "reports/format/counted_words.hpp"

namespace ninthpick {
namespace {

std::vector<std::string> in_words(const DraftFilter& filter) {
  std::vector<std::string> words;
  if (filter.contributor) words.emplace_back("your own (imported with --mine)");
  if (!filter.sources.empty()) words.push_back("from " + join(filter.sources, " or "));
  if (!filter.events.empty()) words.push_back(join(filter.events, " or ") + " events");
  if (!filter.ranks.empty()) words.push_back("rank " + join(filter.ranks, " or "));
  if (filter.min_win_rate) words.push_back(fmt::format("win rate {:g}% or more", 100 * *filter.min_win_rate));
  if (filter.max_win_rate) words.push_back(fmt::format("win rate {:g}% or less", 100 * *filter.max_win_rate));
  if (filter.since) words.push_back("since " + *filter.since);
  if (filter.until) words.push_back("until " + *filter.until);
  return words;
}

std::string why_none(const DraftStore& store, const DraftFilter& filter) {
  const std::string set = set_in_words(store.set_named(*filter.set));
  if (store.count({.set = filter.set, .bot_seats = false}) == 0)
    return fmt::format("every draft of {} is a bot's, and those count in no figure; import people's", set);
  if (filter.contributor && store.count({.set = filter.set, .contributor = filter.contributor}) == 0)
    return fmt::format("no draft of {} is marked as yours; run \"ninthpick import --mine\" on your logs",
                       set);
  std::vector<std::string> needed;
  if (!filter.ranks.empty()) needed.emplace_back("rank");
  if (filter.min_win_rate || filter.max_win_rate) needed.emplace_back("win rate");
  if (filter.since || filter.until) needed.emplace_back("date");
  return fmt::format("no draft of {} is left by the filters ({}){}; loosen them", set,
                     join(in_words(filter), ", "),
                     needed.empty() ? "" : ", which also leave out those with no " + join(needed, " or "));
}

/// Among bots, or two cards at a time, cards are passed differently, so those events are never mixed in
/// unasked.
void choose_default_event(const DraftStore& store, DraftFilter& filter, Selection& selection) {
  const std::size_t all = store.count(filter);
  for (const EventKind kind : {EventKind::human, EventKind::pick_two, EventKind::bot}) {
    filter.events = {std::string(to_string(kind))};
    const std::size_t count = store.count(filter);
    if (count == 0) continue;
    if (count < all || kind != EventKind::human)
      selection.filters.push_back(filter.events.front() + " events");
    if (count < all) {
      Context::note(
          fmt::format("left out {} of bot or pick-two events; --event bot or --event pick-two counts those",
                      count_of(all - count, "draft")));
    }
    return;
  }
}

/// Without a number, as many as the median contributor has, so that few lose any.
void cap_drafters(Selection& selection, const std::string& given) {
  constexpr int smallest_cap = 3;
  const auto cap =
      given.empty()
          ? std::max(smallest_cap, static_cast<int>(selection.store.median_contribution(selection.filter)))
          : parse_int(given);
  if (!cap || *cap < 1)
    throw UsageError(
        fmt::format("--cap-drafter does not take {}; give a number of drafts, or nothing", excerpt(given)));
  selection.filter.most_each = cap;
  selection.filters.push_back(fmt::format("at most {} from each contributor", *cap));
}

void open_drafts(Selection& selection, const CardLookup& cards) {
  selection.drafts = selection.store.select(selection.filter);
  selection.key = cards.version() + "\n" + filter_key(selection.filter);
}

}  // namespace

Selection select_drafts(Context& context, const SelectionOptions& options) {
  DraftFilter filter = filter_from(options);
  const DraftStore store = open_store(context);
  filter.set = find_stored_set(store, context.cards(), options.set);
  Selection selection{.set = store.set_named(*filter.set),
                      .filters = in_words(filter),
                      .store = store,
                      .threads = options.threads};
  if (store.count(filter) == 0) throw Error(why_none(store, filter));
  if (options.events.empty()) choose_default_event(store, filter, selection);
  selection.filter = std::move(filter);
  if (options.cap_drafter && !options.mine) cap_drafters(selection, *options.cap_drafter);
  open_drafts(selection, context.cards());
  return selection;
}

std::optional<Selection> select_crowd(Context& context, const Selection& mine,
                                      const SelectionOptions& options) {
  Selection crowd{.set = mine.set, .store = mine.store, .filter = mine.filter, .threads = mine.threads};
  std::swap(crowd.filter.contributor, crowd.filter.other_than);
  if (crowd.store.count(crowd.filter) == 0) return std::nullopt;
  if (options.cap_drafter) cap_drafters(crowd, *options.cap_drafter);
  open_drafts(crowd, context.cards());
  return crowd;
}

}  // namespace ninthpick
