// Lands, and whatever else makes mana or finds cards. Every player handles these by the goldfish's policy
// (sim/goldfish/land_policy.hpp), so they are no player's choice.
#pragma once

#include "sim/duel/events.hpp"
#include "sim/duel/side.hpp"

namespace ninthpick::duel {

/// Says whether it played one.
bool play_land(Side& side, Scribe scribe);

/// Adds the spell's mana, searches and draws. False if it had to draw from an empty library.
[[nodiscard]] bool resolve_effect(Side& side, const DuelPlay& play, Scribe scribe);

/// False if the library is empty.
[[nodiscard]] inline bool draw_card(Secrets& secrets, Scribe scribe) {
  if (secrets.library.empty()) return false;
  const CardKind card = secrets.library.draw(secrets.shuffle);
  secrets.receive(card);
  scribe.note({.kind = Event::Kind::draws, .card = card});
  return true;
}

/// When a creature that made mana has left.
void lose_source(Board& board, const Mana& mana);

}  // namespace ninthpick::duel
