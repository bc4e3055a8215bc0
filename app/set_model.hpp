// What is computed from a selection of drafts once, and kept in the database until the drafts or the
// catalogue change.
#pragma once

#include "analysis/set_table.hpp"
#include "app/selection.hpp"
#include "ratings/pick_model.hpp"

namespace ninthpick {

/// Value has to_bytes() and a static from_bytes() that returns an optional. `name` tells it from the
/// selection's other results.
template <class Value, class Compute>
[[nodiscard]] Value cached(const Selection& selection, const std::string& name, Compute compute) {
  const std::string key = name + "\n" + selection.key;
  if (const auto bytes = selection.store.cached(key)) {
    if (auto value = Value::from_bytes(*bytes)) return std::move(*value);
  }
  Value value = compute();
  selection.store.keep(key, value.to_bytes());
  return value;
}

/// Of all the selected drafts. To run it over some drafts, add them to Choices(set, model.cards()) and use
/// model.extended_to(choices.cards()).
[[nodiscard]] PickModel model_of(Context& context, const Selection& selection);

/// The counts and scores, without ratings.
[[nodiscard]] SetTable table_of(Context& context, const Selection& selection);

}  // namespace ninthpick
