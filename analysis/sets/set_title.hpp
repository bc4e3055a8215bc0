// What tables and pages call the thing that was drafted.
#pragma once

#include "core/cards/card_lookup.hpp"
#include "core/drafts/draft.hpp"

namespace ninthpick {

/// The cube's name, or those of the boosters' sets; empty when unknown.
[[nodiscard]] std::string full_title(const DraftSet& set, const CardLookup& cards);

}  // namespace ninthpick
