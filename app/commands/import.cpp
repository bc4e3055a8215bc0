#include "app/commands.hpp"

namespace ninthpick {

void add_import_command(Command& /*program*/) {}

}  // namespace ninthpick
