#include "app/commands.hpp"

namespace ninthpick {

void add_demo_command(Command& /*program*/) {}

}  // namespace ninthpick
