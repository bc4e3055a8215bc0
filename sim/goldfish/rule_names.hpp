// The words for a game's rules, which are the same in options and in JSON.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "sim/goldfish/goldfish.hpp"

namespace ninthpick {

// Each is in the order of its enum.
inline constexpr std::array<std::string_view, 3> mulligan_rule_names{"none", "lands", "best"};
inline constexpr std::array<std::string_view, 2> smoothing_names{"none", "arena"};
inline constexpr std::array<std::string_view, 2> casting_names{"most-mana", "dearest-first"};

[[nodiscard]] constexpr std::string_view to_string(PlayOrder order) {
  return order == PlayOrder::play ? "play" : "draw";
}

[[nodiscard]] constexpr std::string_view to_string(MulliganRule rule) {
  return mulligan_rule_names.at(static_cast<std::size_t>(rule));
}

[[nodiscard]] constexpr std::string_view to_string(Smoothing smoothing) {
  return smoothing_names.at(static_cast<std::size_t>(smoothing));
}

[[nodiscard]] constexpr std::string_view to_string(Casting casting) {
  return casting_names.at(static_cast<std::size_t>(casting));
}

}  // namespace ninthpick
