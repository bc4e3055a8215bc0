// The man page, in roff.
#pragma once

#include "app/cli/help/outline.hpp"

namespace ninthpick {

[[nodiscard]] std::string man_page(const CommandOutline& program);

}  // namespace ninthpick
