#include "app/site/publish_set.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/sets/rated_table.hpp"
#include "analysis/sets/set_title.hpp"
#include "app/cli/help/outline.hpp"
#include "app/crowd.hpp"
#include "app/cube_list.hpp"
#include "app/set_model.hpp"
#include "core/drafts/draft_scan.hpp"
#include "core/support/byte_archive.hpp"
#include "core/support/sha256.hpp"
#include "db/drafts/lasting_results.hpp"

namespace ninthpick {
namespace {

/// Two for each fold.
constexpr std::size_t fewest_evaluated = 10;
/// Each fold costs a fit, and so many drafts give a share to within two points or so.
constexpr std::size_t enough_evaluated = 60;

/// Notes and decks are left out, since no figure of a set rests on them.
std::string mark_of(const DraftSource& drafts, const CardLookup& cards) {
  Sha256 mark;
  mark.add(fmt::format("{}\n{}", program_version(), cards.version()));
  for_each_draft(drafts, [&](const Draft& draft) {
    ByteWriter facts;
    facts(draft.id, draft.set.name(), draft.source, draft.event, draft.kind, draft.pod, draft.bot, draft.lap,
          draft.contributor, draft.time.value, draft.time.guessed, draft.picks.size());
    mark.add(facts.finish());
    // A stored name keeps its number.
    const auto shown = std::as_bytes(draft.picks.all_cards());
    mark.add({reinterpret_cast<const char*>(shown.data()), shown.size()});
  });
  return mark.finish();
}

Crowd lasting_crowd(Context& context, const Selection& selection, LastingResults& results,
                    const std::string& mark) {
  const std::string key = "site crowd\n" + selection.set.name();
  if (const auto bytes = results.find(key, mark)) {
    std::array<std::string, 3> parts;
    ByteReader reader(*bytes);
    reader(parts[0], parts[1], parts[2]);
    auto picks = PickModel::from_bytes(parts[0]);
    auto wheel = WheelModel::from_bytes(parts[1]);
    auto colors = OpenColors::from_bytes(parts[2]);
    if (picks && wheel && colors)
      return {selection.set, std::move(*picks), std::move(*wheel), std::move(*colors)};
  }
  Crowd crowd = crowd_of(context, selection);
  ByteWriter writer;
  writer(crowd.picks.to_bytes(), crowd.wheel.to_bytes(), crowd.colors.to_bytes());
  results.keep(key, mark, writer.finish());
  return crowd;
}

/// As `rate`, `trends` and `pairs` would.
void add_study(PublishedSet& published, Context& context, const Selection& selection, LastingResults& results,
               const std::optional<CardList>& list) {
  RatedCrowd rated{lasting_crowd(context, selection, results, published.mark), table_of(context, selection),
                   selection.filters};
  add_ratings(rated.table, rated.crowd.picks);
  if (list) apply_list(rated.table, *list, context.cards());
  Choices choices(selection.set, rated.crowd.picks.cards());
  const std::vector<DraftRecord> records = read_choices(choices, *selection.drafts, context.cards());
  published.study =
      std::make_shared<const SetStudy>(make_set_study(std::move(rated), choices, records, selection.threads));
  for (DraftSummary& draft : selection.store.list(selection.filter))
    published.counted.push_back(std::move(draft.id));
  std::ranges::sort(published.counted);
  published.awaits_scores =
      published.study->rated.table.picks > 0 && published.counted.size() >= fewest_evaluated;
}

template <class Archive>
void archive_scores(Archive& archive, HeldOutScores& scores) {
  archive(scores.tested_drafts, scores.all_drafts, scores.one_pod, scores.methods);
}

HeldOutScores lasting_scores(Context& context, const Selection& selection, LastingResults& results,
                             const std::string& mark) {
  const std::string key = "site scores\n" + selection.set.name();
  HeldOutScores scores;
  if (const auto bytes = results.find(key, mark)) {
    ByteReader reader(*bytes);
    archive_scores(reader, scores);
    if (reader.fitted()) return scores;
  }
  Folds folds = deal_folds(*selection.drafts, usual_folds);
  folds.enough_drafts = enough_evaluated;
  Evaluation evaluation =
      evaluate_by_folds({selection.set, *selection.drafts, context.cards(), selection.threads}, folds);
  scores = {evaluation.drafts, evaluation.training_drafts, folds.split_pod, std::move(evaluation.methods)};
  ByteWriter writer;
  archive_scores(writer, scores);
  results.keep(key, mark, writer.finish());
  return scores;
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
                         const PublicationOptions& options, const PublishedSet* earlier) {
  LastingResults results(context.database_path());
  const std::string mark = mark_of(*store.select({.set = name}), context.cards());
  const bool unchanged = earlier != nullptr && earlier->mark == mark;
  PublishedSet published = unchanged ? *earlier : PublishedSet{.set = store.set_named(name), .mark = mark};
  published.title = full_title(published.set, context.cards());
  if (const auto filter = with_replays({.set = name}, options.replays))
    published.listing = list_drafts(*store.select(*filter), context.cards());

  const bool has_work = unchanged ? published.awaits_scores && options.scores
                                  : !name.empty() && store.count({.set = name, .bot_seats = false}) > 0;
  if (!has_work) return published;
  const Selection selection = select_drafts(context, {.set = name, .threads = options.threads});
  if (!unchanged) add_study(published, context, selection, results, options.list);
  if (published.awaits_scores && options.scores) {
    published.scores = lasting_scores(context, selection, results, mark);
    published.awaits_scores = false;
  } else if (published.awaits_scores && earlier != nullptr) {
    published.scores = earlier->scores;
  }
  return published;
}

}  // namespace ninthpick
