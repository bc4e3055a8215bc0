#include "app/commands.hpp"

namespace ninthpick {

void add_cards_command(Command& /*program*/) {}

}  // namespace ninthpick
