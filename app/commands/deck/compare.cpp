#include "app/commands/deck/deck_commands.hpp"

namespace ninthpick {

void add_deck_compare(Command& /*deck*/) {}

}  // namespace ninthpick
