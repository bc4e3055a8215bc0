#include "app/set_model.hpp"

#include "analysis/sets/set_table_bytes.hpp"

namespace ninthpick {

PickModel model_of(Context& context, const Selection& selection) {
  return cached(selection, "model", [&] {
    Choices choices(selection.set);
    const DraftSubset drafts = choices.add(*selection.drafts, context.cards());
    return fit_pick_model(choices, drafts, selection.threads);
  });
}

SetTable table_of(Context& context, const Selection& selection) {
  return cached(
      selection, "counts", [&] { return make_set_table(selection.set, *selection.drafts, context.cards()); },
      set_table_to_bytes,
      [&](std::string_view bytes) { return set_table_from_bytes(bytes, context.cards()); });
}

}  // namespace ninthpick
