#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace ninthpick {
namespace {

using nlohmann::json;

TEST_CASE("deck goal serves a game with no lands") {
  const test::Sandbox box;
  box.write("a.txt", "12 Starter | {0} #basic\n48 Other | {0}\n");
  CHECK_THAT(box.output({"deck", "goal", "a.txt", "--goal", "seen(#basic) = 0"}), mentions("19.06%"));
  const json result = json::parse(box.output({"deck", "goal", "a.txt", "--goal", "seen(#basic) > 0",
                                              "--redraw-unless", "hand(#basic) > 0", "--json"}));
  CHECK(result["play"]["turns"].size() == 8);
  CHECK(result["draw"]["turns"][0]["reached"]["p"] == 1.0);
  CHECK(result["redraws"]["rate"]["p"].get<double>() == Approx(0.19065).margin(1e-5));
  CHECK(box.run({"deck", "goal", "a.txt", "--goal", "seen(#basic"}).status == 2);
  CHECK(box.run({"deck", "goal", "a.txt", "--goal", "seen(#basics) = 0"}).status == 1);
}

TEST_CASE("deck compare agrees with deck goal") {
  const test::Sandbox box;
  box.write("a.txt", "17 Forest\n23 Bear | {1}{G} | 2/2\n");
  box.write("b.txt", "16 Forest\n20 Bear | {1}{G} | 2/2\n4 Study | {G} | draw 2\n");
  const auto run = [&](std::vector<std::string> words) {
    words.insert(words.end(), {"--goal", "cast(\"Bear\") >= 3", "--turns", "4", "--games", "3000", "--json"});
    return json::parse(box.output(words));
  };
  const json both = run({"deck", "compare", "a.txt", "b.txt"});
  const json alone = run({"deck", "goal", "b.txt"});
  for (const char* seat : {"play", "draw"})
    CHECK(both["decks"][1][seat] == alone[seat]["turns"][4]["reached"]);
}

}  // namespace
}  // namespace ninthpick
