// When two spellings are one card's name. Every reader and the catalogue compare names through fold_name.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ninthpick {

/// The form in which names are compared: lower case, no accents on Latin letters, "ae" for Æ, straight
/// quotes, plain hyphens, single spaces, and one bare "/" between a split card's halves. Kana keep their
/// marks, since バット and パット are different words.
///
/// Draft IDs are hashes of folded names, so what this returns for a name must never change.
[[nodiscard]] std::string fold_name(std::string_view name);

/// The number of characters to insert, delete, replace or swap to turn one UTF-8 text into the other.
[[nodiscard]] std::size_t edit_distance(std::string_view a, std::string_view b);

/// The candidate that `name` is most likely a misspelling of, if any is close.
[[nodiscard]] std::optional<std::string> nearest_name(std::string_view name,
                                                      std::span<const std::string> candidates);

}  // namespace ninthpick
