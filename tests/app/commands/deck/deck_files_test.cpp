#include "tests/support/catch.hpp"
#include "tests/support/logs.hpp"
#include "tests/support/sandbox.hpp"

using namespace ninthpick::test;

TEST_CASE("imported custom cards serve any deck, and a small deck draws a warning") {
  const Sandbox sandbox;
  CHECK(sandbox.run({"deck", "export", "-"}, "3 Bear\n").status == 1);
  CHECK(sandbox.run({"cards", "import", "-"}, "5 Bear | {1}{G} | 2/2 trample\n").status == 0);
  const Run run = sandbox.run({"deck", "export", "-"}, "3 bear\n9 Forest\n");
  CHECK(run.out == "3 Bear\n9 Forest\n");
  CHECK_THAT(run.err, mentions("has 12 cards"));
}

TEST_CASE("deck build says what it lacks") {
  const Sandbox sandbox;
  sandbox.write("log.txt", invented_log());
  CHECK_THAT(sandbox.run({"deck", "build", "log.txt"}).err, mentions("no card catalogue yet"));
  CHECK(sandbox.run({"deck", "build", "log.txt", "--colors", "WX"}).status == 2);
}
