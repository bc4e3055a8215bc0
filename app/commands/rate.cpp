#include "app/commands.hpp"

namespace ninthpick {

void add_rate_command(Command& /*program*/) {}

}  // namespace ninthpick
