// What invented cards are made of. Every name holds one of the places, and no real card's name holds any of
// them, so no seed can produce a real card's name.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "core/cards/colors.hpp"

namespace ninthpick::words {

struct Phrase {
  std::string_view en;
  std::string_view ja;
};

enum class Build : std::uint8_t { small, winged, large };

struct Creature {
  Phrase noun;
  Phrase subtypes;
  Build build = Build::small;
};

enum class Speed : std::uint8_t { instant, sorcery };

struct Spell {
  Phrase noun;
  Speed speed = Speed::instant;
  int mana_value = 0;
  double quality = 0;  ///< Added to the strength that is usual for its rarity.
  Phrase text;         ///< "~" stands for the card's name.
};

/// The words of one colour.
struct Palette {
  std::span<const Phrase> places;
  std::span<const Creature> creatures;
  std::span<const Phrase> keywords;
  std::span<const Phrase> abilities;  ///< Of creatures.
  std::span<const Spell> spells;
};

/// With no colour, the words of artifacts.
[[nodiscard]] const Palette& palette(std::optional<Color> color);
[[nodiscard]] std::span<const Phrase> land_nouns();

}  // namespace ninthpick::words
