#include "core/cards/mana_cost.hpp"

#include "core/support/text.hpp"

namespace ninthpick {
namespace {

constexpr int greatest_mana_value = 1'000'000;  // Gleemax.

/// 0 for any other letter.
ManaKinds kind_of_letter(char letter) {
  const std::size_t bit = mana_letters.find(letter);
  return static_cast<ManaKinds>(bit == std::string_view::npos ? 0 : 1U << bit);
}

/// From "3", "W", "W/U", "C/W", "2/W", "W/P" or "W/U/P".
std::optional<ManaSymbol> parse_symbol(std::string_view text) {
  if (!text.empty() && is_digit(text.front())) {
    if (const auto number = parse_int(text)) return ManaSymbol{.generic = number};
  }
  const bool phyrexian = text.ends_with("/P");
  if (phyrexian) text.remove_suffix(2);
  const bool hybrid = text.size() == 3 && text[1] == '/';
  if (text.size() != 1 && !hybrid) return std::nullopt;
  const ManaKinds first = kind_of_letter(text.front());
  const ManaKinds last = kind_of_letter(text.back());
  if (hybrid && (last & any_color) == 0) return std::nullopt;
  if (hybrid && text.front() == '2' && !phyrexian) return ManaSymbol{.kinds = last, .generic = 2};
  if (first == 0 || (first == snow_mana && (hybrid || phyrexian))) return std::nullopt;
  return ManaSymbol{.kinds = static_cast<ManaKinds>(first | last), .phyrexian = phyrexian};
}

}  // namespace

ManaCost::ManaCost(std::string_view text) {
  const std::string upper = to_upper(text);
  symbols.reserve(upper.size() / 3);
  for (std::string_view rest = trim(upper); !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find('{', 1));
    rest.remove_prefix(word.size());
    std::string_view written = trim(word);
    if (written.ends_with("//")) written = trim(written.substr(0, written.size() - 2));
    const bool braced = written.starts_with('{') && written.ends_with('}');
    const auto symbol = braced ? parse_symbol(written.substr(1, written.size() - 2)) : std::nullopt;
    if (symbol && symbol->generic.value_or(1) <= greatest_mana_value - mana_value) {
      symbols.push_back(*symbol);
      mana_value += symbol->generic.value_or(1);
      kinds |= symbol->kinds;
    } else if (written == "{X}" || written == "{Y}" || written == "{Z}") {
      ++x_count;
    } else if (unread.empty()) {
      unread = written;
    }
  }
}

}  // namespace ninthpick
