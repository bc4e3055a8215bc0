// Asking a sandbox's database what any SQLite would say of it.
#pragma once

#include "tests/support/sandbox.hpp"

namespace ninthpick::test {

/// The rows, a line each, with "|" between their columns. Opening the file rolls back what a kill left
/// unfinished.
[[nodiscard]] std::string ask(const Sandbox& box, const std::string& database, const std::string& sql);

}  // namespace ninthpick::test
