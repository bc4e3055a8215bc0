#include "app/commands.hpp"

namespace ninthpick {

void add_drafts_command(Command& /*program*/) {}

}  // namespace ninthpick
