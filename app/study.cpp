#include "app/study.hpp"

#include <fmt/core.h>

#include "analysis/sets/nearest_card.hpp"
#include "app/set_model.hpp"
#include "core/cards/card_facts.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

CardSlot find_card(const std::string& name, const CardTable& table, const CardLookup& cards) {
  const auto known = cards.find(name);
  if (const auto slot = table.find(known ? known->name : name)) return *slot;
  if (known)
    throw Error(fmt::format("none of these drafts shows {}; check --set and the filters",
                            excerpt(known->name_in(Language::english))));
  const auto nearest = nearest_card(name, table.names(), cards);
  throw Error(fmt::format(
      "these drafts have no card named {}; {}", excerpt(name),
      nearest ? fmt::format("did you mean {}?", excerpt(*nearest)) : "\"ninthpick rate\" lists their cards"));
}

}  // namespace

Study open_study(Context& context, const StudyOptions& options) {
  const auto top = rows_argument("--top", options.top);
  const Selection selection = select_drafts(context, options.selection);
  const PickModel model = model_of(context, selection);
  StudyFrame frame{.set = selection.set, .filters = selection.filters, .top = top};
  if (options.card) frame.card = find_card(*options.card, model.cards(), context.cards());

  Choices choices(selection.set, model.cards());
  std::vector<DraftRecord> records = read_choices(choices, *selection.drafts, context.cards());
  for (const DraftRecord& record : records) frame.counted.add(record);
  for (const std::string& name : choices.cards().names())
    frame.cards.push_back(as_printed_in(context.cards().find_or_bare(name), selection.set.boosters));
  return {model.extended_to(choices.cards()), std::move(choices), std::move(records), std::move(frame)};
}

}  // namespace ninthpick
