// What a shell's Tab key offers. The scripts in packaging/completion/ ask the program, and offer files if it
// has nothing.
#pragma once

#include <span>

#include "app/cli/help/outline.hpp"

namespace ninthpick {

/// `words` follow the program's name, and the last is the one being typed, which may be empty.
[[nodiscard]] std::vector<std::string> completions(const CommandOutline& program,
                                                   std::span<const std::string> words);

}  // namespace ninthpick
