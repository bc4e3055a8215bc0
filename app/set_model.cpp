#include "app/set_model.hpp"

#include "analysis/set_table_bytes.hpp"

namespace ninthpick {

PickModel model_of(Context& context, const Selection& selection) {
  return cached<PickModel>(selection, "model", [&] {
    Choices choices(selection.set);
    const DraftSubset drafts = choices.add(*selection.drafts, context.cards());
    return fit_pick_model(choices, drafts, selection.threads);
  });
}

SetTable table_of(Context& context, const Selection& selection) {
  const std::string key = "counts\n" + selection.key;
  if (const auto bytes = selection.store.cached(key)) {
    if (auto table = set_table_from_bytes(*bytes, context.cards())) return std::move(*table);
  }
  SetTable table = make_set_table(selection.set, *selection.drafts, context.cards());
  selection.store.keep(key, set_table_to_bytes(table));
  return table;
}

}  // namespace ninthpick
