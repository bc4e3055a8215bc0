// Auras that take a creature out of the game.
#pragma once

#include "sim/duel/cards/notes.hpp"
#include "sim/duel/spell.hpp"
#include "sim/rules/rules_text.hpp"

namespace ninthpick::duel::cards {

/// Takes what it models out of `abilities`. Nothing for any other card.
[[nodiscard]] std::optional<Removal> read_aura(rules::Abilities& abilities, Notes& notes);

}  // namespace ninthpick::duel::cards
