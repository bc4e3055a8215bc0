// The deck commands. Each is declared and carried out in the file of its name under app/commands/deck/.
#pragma once

#include "app/cli/cli.hpp"

namespace ninthpick {

void add_deck_build(Command& deck);
void add_deck_check(Command& deck);
void add_deck_hand(Command& deck);
void add_deck_goal(Command& deck);
void add_deck_compare(Command& deck);
void add_deck_tune(Command& deck);
void add_deck_duel(Command& deck);
void add_deck_league(Command& deck);
void add_deck_solve(Command& deck);
void add_deck_export(Command& deck);

}  // namespace ninthpick
