// A share as people write it.
#pragma once

#include <optional>
#include <string_view>

namespace ninthpick {

/// From "0.6" or "60%". Nothing outside 0 to 1, so a bare "60" is not guessed at.
[[nodiscard]] std::optional<double> parse_share(std::string_view text);

}  // namespace ninthpick
