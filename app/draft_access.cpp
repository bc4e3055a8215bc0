#include "app/draft_access.hpp"

#include <fmt/core.h>

#include "analysis/set_placer.hpp"
#include "app/open_store.hpp"
#include "app/set_options.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "ingest/read_drafts.hpp"

namespace ninthpick {
namespace {

Draft read_only_draft(Context& context, const std::string& path) {
  FoundDrafts found;
  read_drafts(*open_file(path), context.cards(), found);
  if (!found.rejected.empty()) throw Error(found.rejected.front().describe());
  for (const Problem& warning : found.warnings) Context::warn(warning.describe());
  if (found.drafts.empty()) throw InputError(path, 0, "holds no draft; choose a log with at least one pack");
  Draft& draft = found.drafts.front().draft;
  if (found.drafts.size() > 1) {
    Context::warn(fmt::format("{} holds {}, and this is the first; import it to choose another by its ID",
                              path, count_of(found.drafts.size(), "draft")));
  }
  SetPlacer(*draft.names, context.cards()).place(draft);
  return std::move(draft);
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

}  // namespace

Draft load_draft(Context& context, const std::string& id_or_file) {
  const bool could_be_id = id_or_file.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos;
  std::error_code ignored;
  if (!could_be_id || std::filesystem::is_regular_file(id_or_file, ignored))
    return read_only_draft(context, id_or_file);
  return open_store(context).get(id_or_file);
}

void add_selection_options(Command& command, SelectionOptions& options) {
  command.option("--set", options.set, "A set (BFZ), a sequence of boosters (OGW-OGW-BFZ) or a cube's name")
      .value_name("SET");
  command
      .option("--event", options.events,
              "Only these events: human, bot, pick-two, or a name such as PremierDraft")
      .value_name("EVENT")
      .comma_separated();
}

Selection select_drafts(Context& context, const SelectionOptions& options) {
  const DraftStore store = open_store(context);
  DraftFilter filter{.set = find_stored_set(store, context.cards(), options.set),
                     .events = options.events,
                     .bot_seats = false};
  Selection selection{.set = store.set_named(*filter.set)};
  if (!options.events.empty()) selection.filters.push_back(join(options.events, " or ") + " events");
  if (store.count(filter) == 0) {
    throw Error(fmt::format("no person's draft of {} matches {}; loosen the filters", *filter.set,
                            join(selection.filters, ", ")));
  }
  if (options.events.empty()) choose_default_event(store, filter, selection);
  selection.drafts = store.select(filter);
  return selection;
}

}  // namespace ninthpick
