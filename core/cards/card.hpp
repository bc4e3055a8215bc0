// What is known of a card: its faces and its printings.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/cards/colors.hpp"

namespace ninthpick {

enum class Language : std::uint8_t { english, japanese };

/// Basic lands have a rarity of their own, because they have a booster slot of their own.
enum class Rarity : std::uint8_t { unknown, basic, common, uncommon, rare, mythic, special };

[[nodiscard]] std::string_view to_string(Rarity rarity);
/// From a name or its first letter, in any case. "bonus" is special.
[[nodiscard]] std::optional<Rarity> parse_rarity(std::string_view text);

struct CardFace {
  std::string name;
  std::string mana_cost;  ///< "{1}{G}"
  std::string type_line;
  std::string text;
  std::string power;
  std::string toughness;
  std::string loyalty;
  Colors colors;
  std::string name_ja;  ///< Without furigana. Like the next two, empty where unknown.
  std::string type_line_ja;
  std::string text_ja;
  std::string printed_name;  ///< As Card::printed_name.

  bool operator==(const CardFace&) const = default;
};

struct Printing {
  std::string set;  ///< In capitals.
  std::string number;
  Rarity rarity = Rarity::unknown;
  std::string scryfall_id;
  std::string scryfall_id_ja;
  std::optional<int> arena_id;
  std::optional<int> mtgo_id;
  /// Each face's name where this printing renames the card, as OM1 does SPM's; else empty.
  std::vector<std::string> printed_names;

  bool operator==(const Printing&) const = default;
};

struct Card {
  /// As drafters write it: "Fire // Ice" for a split card or a room, else the front's name.
  std::string name;
  std::string name_ja;  ///< Likewise; empty where unknown.
  std::string layout;   ///< Scryfall's word: "normal", "split", "transform", "adventure", ...
  double mana_value = 0;
  Colors colors;  ///< The front's, or both halves' of a split card.
  Colors color_identity;
  std::vector<CardFace> faces;      ///< Front first. Empty for a card of which only the name is known.
  std::vector<Printing> printings;  ///< The one to show by default comes first; so within each set.
  /// What the printing in hand calls it, if not `name`. For showing only: `name` identifies the card.
  std::string printed_name;
  /// Only its type line, rarity, mana value and colour identity are known, which stands for its colours.
  bool outline = false;

  [[nodiscard]] bool known() const { return !faces.empty(); }
  /// Whether its cost and rules text are known, without which it cannot be played.
  [[nodiscard]] bool has_rules() const { return known() && !outline; }
  /// The name to show.
  [[nodiscard]] const std::string& name_in(Language language) const;
  /// The front's cost, or "{1}{R} // {1}{U}" for a split card.
  [[nodiscard]] std::string mana_cost() const;
  /// Whether the second face is printed on the back, and so has an image of its own.
  [[nodiscard]] bool double_faced() const;
  /// The printing in the first of `sets` that has one, else the default; null if there is none.
  [[nodiscard]] const Printing* printing_in(std::span<const std::string> sets) const;

  bool operator==(const Card&) const = default;
};

}  // namespace ninthpick
