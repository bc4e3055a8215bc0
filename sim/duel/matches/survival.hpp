// Whether an attack is lethal, whatever the defender does.
#pragma once

#include <optional>

#include "sim/duel/combat.hpp"

namespace ninthpick::duel {

/// Blocks under which the defending player lives, with no thought for the blockers; nothing if there are
/// none.
///
/// It is exact without menace, trample and blockers with lifelink. With those it searches, and gives up after
/// some thousands of blocks, which takes a board of a dozen creatures or more and a life total just at the
/// edge.
[[nodiscard]] std::optional<Blocks> surviving_blocks(const Battle& battle);

[[nodiscard]] bool is_lethal(const Battle& battle);

}  // namespace ninthpick::duel
