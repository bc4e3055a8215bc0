// What the sentences of a resolving spell or trigger do in a duel.
//
// A clause is read only if a pattern matches all of it, from the start of its sentence or from a clause that
// was read. So a condition or a cost that no pattern knows keeps the clause from being read.
#pragma once

#include "sim/duel/cards/notes.hpp"
#include "sim/duel/spell.hpp"

namespace ninthpick::duel::cards {

/// A cast while it is being read.
struct Casting {
  const Effect* effect = nullptr;  ///< What the deck lab gives it.
  std::optional<int> x;
  bool creature = false;  ///< The card itself is the body.
  Spell spell;
  int draws = 0;          ///< Those of the effect's that a clause has accounted for.
  bool discards = false;  ///< As a cost, which the deck lab has taken off its draws.
  Notes notes;
};

/// The sentences of one ability. Whatever is not modelled leaves a note.
void read_sentences(const std::vector<std::string>& sentences, Casting& casting);

}  // namespace ninthpick::duel::cards
