// What one cast of one face does in a duel.
#pragma once

#include "sim/duel/cards/notes.hpp"
#include "sim/duel/spell.hpp"

namespace ninthpick::duel::cards {

/// Nothing if it would do the caster no good. Every ability is either modelled or noted.
[[nodiscard]] std::optional<Spell> read_face(const CardFace& face, const Use& use, Notes& notes);

}  // namespace ninthpick::duel::cards
