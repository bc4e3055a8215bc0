#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace ninthpick {
namespace {

constexpr std::string_view short_log = R"(Event #: 1
Time:    2020-01-02 10:00:00
Players:
--> somebody

------ AAA ------

Pack 1 pick 1:
--> Drake
    +2 Sword
    Bear

Pack 1 pick 2:
    +2 Sword
--> Bear

Pack 1 pick 3:
--> +2 Sword

)";

TEST_CASE("rate works without a catalogue, and says what one would add") {
  const test::Sandbox sandbox;
  sandbox.output({"import", sandbox.write("log.txt", short_log).string()});

  const auto table = sandbox.run({"rate", "--top", "2"});
  CHECK(table.status == 0);
  CHECK_THAT(table.out, mentions("Counted 1 draft (3 picks)"));
  CHECK_THAT(table.out, mentions("Showing the best 2 of 3 cards."));
  CHECK_THAT(table.out, !mentions("Sword"));
  CHECK_THAT(table.err, mentions("ninthpick cards update"));
  CHECK_THAT(sandbox.output({"rate", "--by", "score", "--csv"}), mentions("\n3,'+2 Sword,,,,2,true,2,"));

  const auto filtered = sandbox.run({"rate", "--rarity", "commons,u"});
  CHECK(filtered.status == 1);
  CHECK_THAT(filtered.err, mentions("--rarity needs the card catalogue"));
}

TEST_CASE("rate refuses a wrong option before it looks for drafts") {
  const test::Sandbox sandbox;
  for (const auto& [option, value] :
       {std::pair{"--rarity", "c,shiny"}, {"--colors", "WX"}, {"--top", "0"}, {"--by", "luck"}}) {
    const auto run = sandbox.run({"rate", option, value});
    CHECK(run.status == 2);
    CHECK_THAT(run.err, mentions(option));
  }
}

}  // namespace
}  // namespace ninthpick
