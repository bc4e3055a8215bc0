#include "tests/fuzz/targets.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"

using namespace ninthpick::test;

TEST_CASE("the fuzzers' seeds are accepted, and what they once found is refused or read without a fault") {
  for (const FuzzTarget& target : fuzz_targets()) {
    int seeds = 0;
    for (const auto& entry : std::filesystem::directory_iterator(source("tests/fuzz/seeds") / target.name)) {
      INFO(entry.path().string());
      const bool accepted = target.run(read_file(entry.path()));
      CHECK(accepted == !entry.path().filename().string().starts_with("refused-"));
      ++seeds;
    }
    CHECK(seeds > 0);
  }
}
