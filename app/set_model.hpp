// What is computed from a selection of drafts once, and kept in the database until the drafts or the
// catalogue change.
#pragma once

#include <functional>
#include <type_traits>

#include "analysis/sets/set_table.hpp"
#include "app/selection.hpp"
#include "ratings/model/pick_model.hpp"

namespace ninthpick {

/// `name` tells it from the selection's other results. `from_bytes` returns an optional.
template <class Compute, class ToBytes, class FromBytes>
[[nodiscard]] auto cached(const Selection& selection, const std::string& name, Compute compute,
                          ToBytes to_bytes, FromBytes from_bytes) -> decltype(compute()) {
  const std::string key = name + "\n" + selection.key;
  if (const auto bytes = selection.store.cached(key)) {
    if (auto value = from_bytes(*bytes)) return std::move(*value);
  }
  auto value = compute();
  selection.store.keep(key, std::invoke(to_bytes, value));
  return value;
}

/// For a value that has to_bytes() and a static from_bytes().
template <class Compute, class Value = std::invoke_result_t<Compute>>
[[nodiscard]] Value cached(const Selection& selection, const std::string& name, Compute compute) {
  return cached(selection, name, compute, &Value::to_bytes, &Value::from_bytes);
}

/// Of all the selected drafts. To run it over some drafts, add them to Choices(set, model.cards()) and use
/// model.extended_to(choices.cards()).
[[nodiscard]] PickModel model_of(Context& context, const Selection& selection);

/// The counts and scores, without ratings.
[[nodiscard]] SetTable table_of(Context& context, const Selection& selection);

}  // namespace ninthpick
