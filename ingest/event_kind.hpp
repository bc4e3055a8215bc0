// How readers tell the kind of an event: by Arena's name for it, which 17Lands repeats, or by its picks.
#pragma once

#include <span>
#include <string_view>

#include "core/drafts/draft.hpp"

namespace ninthpick {

inline constexpr int pick_two_seats = 4;

[[nodiscard]] bool is_bot_event(std::string_view event);
[[nodiscard]] bool is_pick_two_event(std::string_view event);

/// Pick-two if most picks of these seats take several cards.
[[nodiscard]] EventKind kind_by_picks(std::span<const PickList* const> seats);

}  // namespace ninthpick
