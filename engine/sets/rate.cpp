#include "engine/sets/rate.hpp"

#include <algorithm>

#include "analysis/sets/rated_table.hpp"
#include "core/support/problem_kinds.hpp"
#include "engine/sets/cube_list.hpp"
#include "engine/sets/fits.hpp"

namespace ninthpick {
namespace {

void add_asked_ratings(SetTable& table, Workspace& workspace, const Selection& selection,
                       const RateRequest& request) {
  if (request.pair && 2 * table.unknown_cards > table.rows.size())
    throw Error("an order for a pair needs the cards' colours", kinds::pair_without_colors);
  const bool own = selection.filter.contributor.has_value();
  const auto others = own ? select_others(workspace, selection, request.drafts.cap) : std::nullopt;
  if (own && !others)
    workspace.listener().note(
        {.reason = "every draft here is your own, so there is no crowd to compare with"});
  const PickModel model = model_of(workspace, others ? *others : selection);
  if (!others && !request.pair) {
    add_ratings(table, model);
    return;
  }

  Choices choices(selection.set, model.cards());
  choices.add(*selection.drafts, workspace.cards());
  const PickModel extended = model.extended_to(choices.cards());
  if (others) {
    add_own_ratings(table, extended, others->count(), own_ratings(extended, choices, selection.threads));
  } else {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(color_pairs, *request.pair) - color_pairs.begin());
    add_pair_ratings(table, choices.cards(), *request.pair,
                     pair_ratings(extended, choices, index, selection.threads));
  }
}

std::size_t bot_seats_beside(const Selection& selection) {
  DraftFilter filter = selection.filter;
  filter.most_each.reset();
  const std::size_t people = selection.store.count(filter);
  filter.bot_seats = true;
  return selection.store.count(filter) - people;
}

}  // namespace

RateResult rate_set(Workspace& workspace, const RateRequest& request) {
  const Selection selection = select_drafts(workspace, request.drafts);
  // Counting and fitting each read the drafts once, and the fit needs their memory.
  if (request.order == TableOrder::score) selection.drafts->expect_last_scan();
  SetTable table = table_of(workspace, selection);
  if (!request.pair && !selection.filter.contributor) selection.drafts->expect_last_scan();
  if (request.order == TableOrder::rating) add_asked_ratings(table, workspace, selection, request);
  if (request.list) apply_list(workspace, table, *request.list);
  return {std::move(table), selection.filters, bot_seats_beside(selection)};
}

}  // namespace ninthpick
