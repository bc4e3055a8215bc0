// Where two accounts of one draft differ because one of them knew less, and not because one is wrong.
#pragma once

#include <optional>

#include "core/drafts/draft.hpp"

namespace ninthpick {

/// `draft`'s picks without what `better` shows to be out of date; nothing if that changes none. Both use one
/// NameTable. Out of date are:
/// - dr4ft's picks of several cards, taken for single ones (core/drafts/joining/split_picks.hpp);
/// - the one card of a double pick that a 17Lands pool shows;
/// - the last pick that a live Arena log asked for, which the server went on to refuse or to overrule.
[[nodiscard]] std::optional<PickList> revised_picks(const Draft& draft, const Draft& better);

}  // namespace ninthpick
