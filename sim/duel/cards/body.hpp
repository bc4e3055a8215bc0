// A creature's size and its own keywords.
#pragma once

#include "sim/duel/cards/notes.hpp"
#include "sim/duel/creature.hpp"
#include "sim/rules/rules_text.hpp"

namespace ninthpick::duel::cards {

inline constexpr Body face_down_body{.power = 2, .toughness = 2};

/// 0 for a keyword that duels do not have.
[[nodiscard]] Keywords keyword_named(std::string_view name);

/// Takes the lines that are only keywords out of `abilities`, and notes those that duels do not have.
[[nodiscard]] Keywords read_keywords(rules::Abilities& abilities, Notes& notes);

/// The cast of a creature.
struct Summoning {
  const CardFace& face;
  int mana_value = 0;
  std::optional<int> x;
};

/// Without the keywords of read_keywords(). Takes what it models out of `abilities`.
[[nodiscard]] Body read_body(const Summoning& summoning, rules::Abilities& abilities, Notes& notes);

/// From "a", "three", "3" or, if the cost has one, "x". Nothing for a number of over three digits.
[[nodiscard]] std::optional<int> amount_of(std::string_view word, std::optional<int> x);

}  // namespace ninthpick::duel::cards
