// The fitted model of a selection of drafts. It is kept in the database until the drafts or the catalogue change.
#pragma once

#include "app/selection.hpp"
#include "ratings/pick_model.hpp"

namespace ninthpick {

/// Of all the selected drafts. To run it over some drafts, add them to Choices(set, model.cards()) and use
/// model.extended_to(choices.cards()).
[[nodiscard]] PickModel model_of(Context& context, const Selection& selection);

}  // namespace ninthpick
