// Which spells may be cast, and at what.
#pragma once

#include "sim/duel/duel.hpp"

namespace ninthpick::duel {

/// The opponent's creatures that the removal would kill.
[[nodiscard]] Squad victims_of(const Removal& removal, const Board& caster, const Board& opponent);

[[nodiscard]] Casts legal_casts(const Side& caster, const Board& opponent);
[[nodiscard]] bool has_legal_cast(const Side& caster, const Board& opponent);
[[nodiscard]] bool is_legal(Cast cast, const Side& caster, const Board& opponent);

}  // namespace ninthpick::duel
