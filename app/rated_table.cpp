#include "app/rated_table.hpp"

#include <algorithm>

#include "analysis/sets/rated_table.hpp"
#include "core/support/error.hpp"

namespace ninthpick {

SetTable rated_table_of(Context& context, const Selection& selection, const SelectionOptions& options,
                        std::optional<Colors> pair) {
  SetTable table = table_of(context, selection);
  if (pair && 2 * table.unknown_cards > table.rows.size()) {
    throw Error("--pair needs the cards' colours; run \"ninthpick cards update\"");
  }
  const auto crowd = options.mine ? select_crowd(context, selection, options) : std::nullopt;
  if (options.mine && !crowd)
    Context::note("every draft here is your own, so there is no crowd to compare with");
  const PickModel model = model_of(context, crowd ? *crowd : selection);
  if (!crowd && !pair) {
    add_ratings(table, model);
    return table;
  }

  Choices choices(selection.set, model.cards());
  choices.add(*selection.drafts, context.cards());
  const PickModel extended = model.extended_to(choices.cards());
  if (crowd) {
    add_own_ratings(table, extended, crowd->store.count(crowd->filter),
                    own_ratings(extended, choices, selection.threads));
  } else {
    const auto index = static_cast<std::size_t>(std::ranges::find(color_pairs, *pair) - color_pairs.begin());
    add_pair_ratings(table, choices.cards(), *pair,
                     pair_ratings(extended, choices, index, selection.threads));
  }
  return table;
}

}  // namespace ninthpick
