// Runs the real program under GNU time. A child's own count of its peak memory starts from its parent's size,
// so only a small parent such as that one gives a true figure.
#pragma once

#include <string>
#include <vector>

#include "tests/support/sandbox.hpp"

namespace ninthpick::test {

struct MeasuredRun {
  std::string out;
  double seconds = 0;
  double peak_megabytes = 0;
};

/// With the sandbox's catalogue and database. Paths must be absolute. Throws if the program fails.
[[nodiscard]] MeasuredRun measure(const Sandbox& box, const std::vector<std::string>& arguments);
[[nodiscard]] MeasuredRun measure_other(const Sandbox& box, const std::string& executable,
                                        const std::vector<std::string>& arguments);

}  // namespace ninthpick::test
