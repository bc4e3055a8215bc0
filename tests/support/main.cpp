#define CATCH_CONFIG_RUNNER
#include <cstdlib>
#include <iostream>

#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"

int main(int argc, char** argv) {
  constexpr int skipped = 77;
  if (std::getenv("NINTHPICK_NEEDS_SHARED") != nullptr &&
      !std::filesystem::exists(ninthpick::test::shared("data"))) {
    std::cout << "Skipped: there is no real data in " << ninthpick::test::shared("") << "\n";
    return skipped;
  }
  return Catch::Session().run(argc, argv);
}
