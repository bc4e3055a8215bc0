// Small string helpers. None depends on the locale.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace ninthpick {

[[nodiscard]] constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

/// Without ASCII white space at either end.
[[nodiscard]] std::string_view trim(std::string_view text);
[[nodiscard]] std::string to_upper(std::string_view text);
[[nodiscard]] std::string to_lower(std::string_view text);
[[nodiscard]] bool equal_ignoring_case(std::string_view a, std::string_view b);
/// Every field, empty ones too.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);
[[nodiscard]] std::string join(std::span<const std::string> parts, std::string_view separator);
/// The number that the whole of `text` spells.
[[nodiscard]] std::optional<int> parse_int(std::string_view text);
[[nodiscard]] std::optional<double> parse_double(std::string_view text);

/// "22,986"
[[nodiscard]] std::string with_commas(std::size_t number);
/// "1 draft", "1,759 drafts"
[[nodiscard]] std::string count_of(std::size_t number, std::string_view noun);
/// Someone else's text for a message: in quotes, shortened, and without control characters.
[[nodiscard]] std::string excerpt(std::string_view text);

/// A map from strings that a string_view can look up without a copy.
struct StringHash {
  using is_transparent = void;
  std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
};
template <class Value>
using StringMap = std::unordered_map<std::string, Value, StringHash, std::equal_to<>>;

}  // namespace ninthpick
