// The suggestion for a misspelt card, where some drafts are at hand.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "core/cards/card_lookup.hpp"

namespace ninthpick {

/// What a name that nothing knows may have meant: a card of the drafts, else one of the catalogue.
[[nodiscard]] std::optional<std::string> nearest_card(std::string_view name,
                                                      std::span<const std::string> drafted,
                                                      const CardLookup& cards);

}  // namespace ninthpick
