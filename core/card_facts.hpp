// What follows from a card's type line and printings, read in one way everywhere.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/card.hpp"

namespace ninthpick {

/// Whether its type line has this whole word, in any case: a Lander is no Land.
[[nodiscard]] bool has_type(const CardFace& face, std::string_view word);
/// The same of its front; false for a card of which only the name is known.
[[nodiscard]] bool has_type(const Card& card, std::string_view word);

/// That of Card::printing_in; unknown if there is none.
[[nodiscard]] Rarity rarity_in(const Card& card, std::span<const std::string> sets);

}  // namespace ninthpick
