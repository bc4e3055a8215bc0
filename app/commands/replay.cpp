#include "app/commands.hpp"

namespace ninthpick {

void add_replay_command(Command& /*program*/) {}

}  // namespace ninthpick
