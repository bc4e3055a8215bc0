// Whether the set that a user names for a whole folder is meant for one of its drafts.
#pragma once

#include <span>
#include <string>

#include "core/cards/card_lookup.hpp"
#include "core/drafts/draft.hpp"

namespace ninthpick {

/// The name of the set or cube that the draft's own log gives, if that cannot be `given`; else empty.
[[nodiscard]] std::string other_set_named(const Draft& draft, const DraftSet& given,
                                          std::span<const CardSet> sets);

}  // namespace ninthpick
