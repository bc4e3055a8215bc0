// The catalogue of every real card, for the tests under real/. It takes seconds to build, so they share one.
#pragma once

#include <filesystem>

#include "tests/support/sandbox.hpp"

namespace ninthpick::test {

/// Built from AllPrintings at the first call, and removed when the process ends. Do not write to it.
[[nodiscard]] const std::filesystem::path& real_catalogue();
/// Gives the sandbox a copy, at home/cards.db.
void copy_real_catalogue(const Sandbox& sandbox);

}  // namespace ninthpick::test
