// A selection's drafts, studied for a site as `rate`, `trends` and `pairs` would.
#pragma once

#include "analysis/set_study.hpp"
#include "app/selection.hpp"

namespace ninthpick {

/// The result refers to neither argument. Nothing is printed.
[[nodiscard]] SetStudy study_set(Context& context, const Selection& selection);

}  // namespace ninthpick
