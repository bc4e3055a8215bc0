// MTGO and Arena have codes of their own for some sets, which are not the catalogue's.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/cards/card_lookup.hpp"

namespace ninthpick {

/// `code` itself, unless no set has it and MTGO uses it for one.
[[nodiscard]] std::string catalogue_code(const std::string& code, std::span<const CardSet> sets);

/// What Arena's deck lists call the catalogue's set.
[[nodiscard]] std::string_view arena_code(std::string_view code);
/// The catalogue's sets that Arena calls `code`: several for a year of Alchemy, else one.
[[nodiscard]] std::vector<std::string_view> sets_of_arena_code(std::string_view code);

}  // namespace ninthpick
