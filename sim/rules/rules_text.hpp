// A face's rules text in one spelling, whatever its age, cut into abilities and sentences.
//
// Each reader erases the sentences that it models. What remains is searched for anything that bears on mana
// or drawing (sim/rules/left_out.hpp), so a wording that no reader knows yields a note and not a wrong card.
#pragma once

#include <initializer_list>

#include "core/cards/card.hpp"

namespace ninthpick::rules {

/// In lower case, without reminder text or ability words, with "~" for the card itself and "enters" for
/// "enters the battlefield".
struct Ability {
  std::string cost;                    ///< What stands before the colon of an activated ability.
  std::vector<std::string> sentences;  ///< Without their full stops.
  bool gated = false;  ///< A mode, a chapter, a later level: not simply had by casting the card.

  [[nodiscard]] std::string text() const;
};

using Abilities = std::vector<Ability>;

[[nodiscard]] Abilities abilities_of(const CardFace& face);
/// An ability a line.
[[nodiscard]] std::string text_of(const Abilities& abilities);

/// A trigger that casting the card is sure to set off, at the start of a sentence.
struct CastTrigger {
  std::size_t length = 0;  ///< With its comma and space.
  bool repeats = false;    ///< Other things set it off too.
};
[[nodiscard]] std::optional<CastTrigger> cast_trigger_of(std::string_view sentence);

[[nodiscard]] bool contains(std::string_view text, std::string_view part);
[[nodiscard]] bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts);
/// From "a", "three" or "3".
[[nodiscard]] std::optional<int> number_of(std::string_view word);

}  // namespace ninthpick::rules
