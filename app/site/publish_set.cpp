#include "app/site/publish_set.hpp"

#include <algorithm>

#include "analysis/set_title.hpp"
#include "app/selection.hpp"
#include "app/site/study_set.hpp"

namespace ninthpick {
namespace {

/// More would take minutes, to narrow intervals that are under a point wide already.
constexpr std::size_t most_evaluated = 2000;
/// Two for each fold.
constexpr std::size_t fewest_evaluated = 10;

std::optional<Evaluation> held_out_scores(const Selection& selection, std::size_t drafts,
                                          const CardLookup& cards) {
  if (drafts < fewest_evaluated) return std::nullopt;
  // A scan is in order of ID, which is a hash, so its first drafts are a random sample.
  std::vector<bool> sampled(std::min(drafts, most_evaluated), true);
  sampled.resize(drafts);
  const SomeDrafts sample(*selection.drafts, std::move(sampled));
  return evaluate_by_folds({selection.set, sample, cards, selection.threads},
                           deal_folds(sample, usual_folds));
}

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
  SetTable& table = published.study.emplace(study_set(context, selection)).rated.table;
  table.title = published.title;
  for (DraftSummary& draft : selection.store.list(selection.filter))
    published.counted.push_back(std::move(draft.id));
  std::ranges::sort(published.counted);
  if (table.picks > 0)
    published.evaluation = held_out_scores(selection, published.counted.size(), context.cards());
  return published;
}

}  // namespace ninthpick
