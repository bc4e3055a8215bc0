// The command line's remedies: the commands, flags and variables that mend each kind of problem.
#pragma once

#include <exception>
#include <span>
#include <string>

#include "core/support/error.hpp"

namespace ninthpick {

/// "path:line: cause; remedy"
[[nodiscard]] std::string with_remedy(const Problem& problem);
/// The same for each of an Error's problems, a line each. Any other exception has only its message.
[[nodiscard]] std::string with_remedy(const std::exception& error);
/// Puts the remedies into the reasons, for a report that lists them. The kinds are then spent, so that no
/// remedy is given twice.
void add_remedies(std::span<Problem> problems);

}  // namespace ninthpick
