#include "app/commands/deck/deck_commands.hpp"

namespace ninthpick {

void add_deck_tune(Command& /*deck*/) {}

}  // namespace ninthpick
