// Which of the opponent's creatures a target's description allows.
#pragma once

#include "sim/duel/cards/notes.hpp"
#include "sim/duel/spell.hpp"

namespace ninthpick::duel::cards {

struct Victims {
  Removal removal;  ///< Only its limits, and `or_player`, are set.
  Notes notes;
};

/// From "any target" or "up to one target tapped creature an opponent controls". Nothing if it is the
/// caster's own, is no creature, or has a limit that is not known.
[[nodiscard]] std::optional<Victims> read_target(std::string_view phrase);
/// The same from what follows "target" or "enchant".
[[nodiscard]] std::optional<Victims> read_victims(std::string_view description);

}  // namespace ninthpick::duel::cards
