#include "app/site/publish_set.hpp"

#include <algorithm>

#include "analysis/set_title.hpp"
#include "app/selection.hpp"
#include "app/site/study_set.hpp"

namespace ninthpick {
namespace {

/// Two for each fold.
constexpr std::size_t fewest_evaluated = 10;
/// Each fold costs a fit, and so many drafts give a share to within two points or so.
constexpr std::size_t enough_evaluated = 60;

}  // namespace

std::optional<DraftFilter> with_replays(DraftFilter filter, ReplayChoice choice) {
  switch (choice) {
    case ReplayChoice::none: return std::nullopt;
    case ReplayChoice::all: break;
    case ReplayChoice::mine: filter.contributor = my_contributor; break;
    case ReplayChoice::all_but_17lands:
      filter.sources = {std::string(sources::mtgo), std::string(sources::arena),
                        std::string(sources::draftmancer)};
      break;
  }
  return filter;
}

PublishedSet publish_set(Context& context, const DraftStore& store, const std::string& name,
                         const PublicationOptions& options) {
  PublishedSet published{.set = store.set_named(name)};
  published.title = full_title(published.set, context.cards());
  if (const auto filter = with_replays({.set = name}, options.replays))
    published.listing = list_drafts(*store.select(*filter), context.cards());
  if (name.empty() || store.count({.set = name, .bot_seats = false}) == 0) return published;

  const Selection selection = select_drafts(context, {.set = name, .threads = options.threads});
  const SetTable& table = published.study.emplace(study_set(context, selection)).rated.table;
  for (DraftSummary& draft : selection.store.list(selection.filter))
    published.counted.push_back(std::move(draft.id));
  std::ranges::sort(published.counted);
  published.awaits_scores = table.picks > 0 && published.counted.size() >= fewest_evaluated;
  return published;
}

void add_scores(PublishedSet& published, Context& context, unsigned threads) {
  const Selection selection = select_drafts(context, {.set = published.set.name(), .threads = threads});
  Folds folds = deal_folds(*selection.drafts, usual_folds);
  folds.enough_drafts = enough_evaluated;
  published.evaluation =
      evaluate_by_folds({selection.set, *selection.drafts, context.cards(), threads}, folds);
  published.awaits_scores = false;
}

}  // namespace ninthpick
