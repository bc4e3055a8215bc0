#include "app/commands/commands.hpp"
#include "app/commands/deck/deck_commands.hpp"

namespace ninthpick {

void add_deck_command(Command& program) {
  Command deck =
      program.subcommand("deck", "Build a deck, judge its mana and hands, and play it against others");
  add_deck_build(deck);
  add_deck_check(deck);
  add_deck_hand(deck);
  add_deck_goal(deck);
  add_deck_compare(deck);
  add_deck_tune(deck);
  add_deck_duel(deck);
  add_deck_league(deck);
  add_deck_solve(deck);
  add_deck_export(deck);
}

}  // namespace ninthpick
