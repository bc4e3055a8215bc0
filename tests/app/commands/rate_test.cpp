#include <set>

#include "app/filter_key.hpp"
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

TEST_CASE("rate --bottom keeps each card's place, and leaves out the cards never seen") {
  const test::Sandbox sandbox;
  sandbox.output({"import", sandbox.write("log.txt", short_log).string()});
  sandbox.write("list.txt", "Drake\nBear\n+2 Sword\nForest\n");
  const std::string table = sandbox.output({"rate", "--list", "list.txt", "--bottom", "2"});
  CHECK_THAT(table,
             mentions("List: 4 cards in list.txt, 1 of them never seen.\nShowing the worst 2 of 4 cards."));
  CHECK_THAT(table,
             mentions("\n2  Bear") && mentions("\n3  +2 Sword") && !mentions("Drake") && !mentions("Forest"));
  CHECK_THAT(table, mentions("Ranks are among all the cards drafted") && mentions("Wheel:"));
  CHECK_THAT(sandbox.output({"rate", "--top", "1"}), !mentions("Wheel"));
  CHECK_THAT(sandbox.output({"rate", "--bottom", "9"}), mentions("\n1  Drake") && !mentions("are among all"));
  CHECK(sandbox.run({"rate", "--bottom", "1", "--top", "1"}).status == 2);
}

TEST_CASE("rate writes a file in the format that its name implies, and no header over no rows") {
  const test::Sandbox sandbox;
  sandbox.output({"import", sandbox.write("log.txt", short_log).string()});
  for (const auto& [name, flag] :
       {std::pair{"t.CSV", "--csv"}, {"t.json", "--json"}, {"t.md", "--markdown"}}) {
    sandbox.output({"rate", "-o", name});
    CHECK(sandbox.read(name) == sandbox.output({"rate", flag}));
  }
  sandbox.output({"rate", "-o", "t.md", "--csv"});
  CHECK(sandbox.read("t.md") == sandbox.read("t.CSV"));
  CHECK(sandbox.run({"rate", "--tier-list", "forge", "--json"}).status == 2);

  CHECK(sandbox.output({"rate", "--hide-thin"}).ends_with("no thin samples.\n"));
  CHECK(sandbox.output({"pairs", "--markdown"}).ends_with("that takes more drafts.\n"));
  CHECK(sandbox.output({"pairs", "--csv"}).starts_with("kind,name,"));
}

TEST_CASE("filters that leave no draft say why") {
  const test::Sandbox sandbox;
  sandbox.output({"import", sandbox.write("log.txt", short_log).string()});
  CHECK_THAT(sandbox.run({"rate", "--mine"}).err, mentions("no draft of AAA is marked as yours"));
  CHECK_THAT(sandbox.run({"rate", "--rank", "gold"}).err,
             mentions("(rank gold), which also leave out those with no rank; loosen"));
  CHECK_THAT(sandbox.run({"rate", "--source", "arena"}).err, mentions("(from arena); loosen them"));
  CHECK(sandbox.run({"rate", "--since", "2020-02-01", "--until", "2020-01-01"}).status == 2);
  CHECK(sandbox.run({"rate", "--min-win-rate", "60%", "--max-win-rate", "0.5"}).status == 2);
}

TEST_CASE("filters that differ are cached apart") {
  const std::vector<DraftFilter> filters{{},
                                         {.set = ""},
                                         {.set = "-"},
                                         {.sources = {"a", "b"}},
                                         {.sources = {"ab"}},
                                         {.events = {"ab"}},
                                         {.since = "2024-09-24"},
                                         {.until = "2024-09-24"},
                                         {.min_win_rate = 0.6},
                                         {.min_win_rate = 0.60000001},
                                         {.contributor = "me"},
                                         {.other_than = "me"},
                                         {.most_each = 3},
                                         {.bot_seats = false},
                                         {.pod = "1"},
                                         {.id = "1"}};
  std::set<std::string> keys;
  for (const DraftFilter& filter : filters) keys.insert(filter_key(filter));
  CHECK(keys.size() == filters.size());
}

TEST_CASE("rate refuses a wrong option before it looks for drafts") {
  const test::Sandbox sandbox;
  for (const auto& [option, value] : {std::pair{"--rarity", "c,shiny"},
                                      {"--colors", "WX"},
                                      {"--top", "0"},
                                      {"--bottom", "0"},
                                      {"--min-win-rate", "60"},
                                      {"--max-win-rate", "101%"},
                                      {"--since", "2023-02-29"},
                                      {"--by", "luck"}}) {
    const auto run = sandbox.run({"rate", option, value});
    CHECK(run.status == 2);
    CHECK_THAT(run.err, mentions(option));
  }
}

}  // namespace
}  // namespace ninthpick
