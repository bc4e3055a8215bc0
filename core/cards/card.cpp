#include "core/cards/card.hpp"

#include <algorithm>
#include <array>

#include "core/support/text.hpp"

namespace ninthpick {
namespace {

constexpr std::array<std::string_view, 7> rarity_names{"unknown", "basic",  "common", "uncommon",
                                                       "rare",    "mythic", "special"};

}  // namespace

std::string_view to_string(Rarity rarity) {
  return rarity_names.at(static_cast<std::size_t>(rarity));
}

std::optional<Rarity> parse_rarity(std::string_view text) {
  const std::string word = to_lower(trim(text));
  if (word == "bonus") return Rarity::special;
  // From the end, so that "u" is uncommon.
  for (std::size_t i = rarity_names.size(); i-- > 0;) {
    if (word == rarity_names.at(i) || word == rarity_names.at(i).substr(0, 1)) return static_cast<Rarity>(i);
  }
  return std::nullopt;
}

const std::string& Card::name_in(Language language) const {
  if (!printed_name.empty()) return printed_name;
  return language == Language::japanese && !name_ja.empty() ? name_ja : name;
}

std::string Card::mana_cost() const {
  if (faces.empty()) return {};
  std::string cost = faces.front().mana_cost;
  if (layout == "split" || layout == "aftermath") {
    for (std::size_t i = 1; i < faces.size(); ++i) cost += " // " + faces[i].mana_cost;
  }
  return cost;
}

bool Card::double_faced() const {
  return faces.size() > 1 && (layout == "transform" || layout == "modal_dfc");
}

const Printing* Card::printing_in(std::span<const std::string> sets) const {
  for (const auto& set : sets) {
    const auto found = std::ranges::find(printings, set, &Printing::set);
    if (found != printings.end()) return &*found;
  }
  return printings.empty() ? nullptr : &printings.front();
}

}  // namespace ninthpick
