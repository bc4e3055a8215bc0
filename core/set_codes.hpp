// Logs and their owners can name a set by MTGO's own code, which is not always the catalogue's.
#pragma once

#include <span>
#include <string>

#include "core/card_lookup.hpp"

namespace ninthpick {

/// `code` itself, unless no set has it and MTGO uses it for one.
[[nodiscard]] std::string catalogue_code(const std::string& code, std::span<const CardSet> sets);

}  // namespace ninthpick
