#include "app/selection.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "app/filter_key.hpp"
#include "app/open_store.hpp"
#include "app/set_options.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace ninthpick {
namespace {

/// Arena's, from the lowest.
constexpr std::array<std::string_view, 6> rank_names{"bronze",   "silver",  "gold",
                                                     "platinum", "diamond", "mythic"};

/// "gold+" is gold and all above it.
std::vector<std::string> ranks_from(const std::vector<std::string>& words) {
  std::vector<std::string> ranks;
  for (const auto& word : words) {
    const bool and_above = word.ends_with('+');
    const auto* rank =
        std::ranges::find(rank_names, to_lower(trim(word.substr(0, word.size() - (and_above ? 1 : 0)))));
    if (rank == rank_names.end()) {
      throw UsageError(
          fmt::format("--rank does not take {}; use bronze, silver, gold, platinum, diamond or mythic, with "
                      "+ for the ranks above too",
                      excerpt(word)));
    }
    ranks.insert(ranks.end(), rank, and_above ? rank_names.end() : rank + 1);
  }
  return ranks;
}

/// 60 can only mean 60%.
std::optional<double> share_from(std::optional<double> number) {
  return number && *number > 1 ? std::optional(*number / 100) : number;
}

DraftFilter filter_from(const SelectionOptions& options) {
  DraftFilter filter{.sources = options.sources,
                     .events = options.events,
                     .ranks = ranks_from(options.ranks),
                     .min_win_rate = share_from(options.min_win_rate),
                     .max_win_rate = share_from(options.max_win_rate),
                     .bot_seats = false};
  if (options.mine) filter.contributor = my_contributor;
  if (options.since) filter.since = day_text(day_argument("--since", *options.since));
  if (options.until) filter.until = day_text(day_argument("--until", *options.until));
  return filter;
}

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

Day day_argument(std::string_view option, const std::string& text) {
  if (const auto day = parse_day(text); day && day_text(*day) == text) return *day;
  throw UsageError(fmt::format("{} does not take {}; give a day as year-month-day, such as 2024-09-24",
                               option, excerpt(text)));
}

void add_selection_options(Command& command, SelectionOptions& options) {
  command.option("--set", options.set, "A set (BFZ), a sequence of boosters (OGW-OGW-BFZ) or a cube's name")
      .value_name("SET");
  command
      .option("--event", options.events,
              "Only these events: human, bot, pick-two, or a name such as PremierDraft")
      .value_name("LIST")
      .comma_separated();
  command.option("--source", options.sources, "Only drafts from these sources")
      .value_name("LIST")
      .comma_separated()
      .one_of({std::string(sources::mtgo), std::string(sources::seventeen_lands), std::string(sources::arena),
               std::string(sources::draftmancer)});
  command.option("--rank", options.ranks, "Only drafters of these ranks: gold,platinum or diamond+")
      .value_name("LIST")
      .comma_separated();
  command.option("--min-win-rate", options.min_win_rate, "Only drafters who win this share or more: 0.6")
      .value_name("SHARE")
      .between(0, 100);
  command.option("--max-win-rate", options.max_win_rate, "Only drafters who win this share or less")
      .value_name("SHARE")
      .between(0, 100);
  command.option("--since", options.since, "Only drafts of this day or later: 2024-09-24").value_name("DAY");
  command.option("--until", options.until, "Only drafts of this day or earlier").value_name("DAY");
  command.flag("--mine", options.mine, "Only the drafts imported with --mine");
  command
      .option("--cap-drafter", options.cap_drafter,
              "Count at most N drafts of each contributor (default: the median's, or 3)")
      .value_name("[N]")
      .value_optional();
  command.option("--threads", options.threads, "Threads to compute with; the result is the same")
      .value_name("N")
      .between(1, 256);
}

Selection select_drafts(Context& context, const SelectionOptions& options) {
  DraftFilter filter = filter_from(options);
  const DraftStore store = open_store(context);
  filter.set = find_stored_set(store, context.cards(), options.set);
  Selection selection{.set = store.set_named(*filter.set),
                      .filters = in_words(filter),
                      .store = store,
                      .threads = options.threads};
  if (store.count(filter) == 0) {
    if (selection.filters.empty())
      throw Error(fmt::format("every draft of {} is a bot's, and those count in no figure; import people's",
                              *filter.set));
    throw Error(
        fmt::format("no draft of {} is left by the filters ({}); loosen them. A draft with no rank, win rate "
                    "or date fails a filter on it",
                    *filter.set, join(selection.filters, ", ")));
  }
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
