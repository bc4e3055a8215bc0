#include <SQLiteCpp/Database.h>
#include <nlohmann/json.hpp>

#include "app/demo/invented/bot_league.hpp"
#include "core/support/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/logs.hpp"
#include "tests/support/packing.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/seventeen_lands_csv.hpp"
#include "tests/support/sql.hpp"

using namespace ninthpick;
using namespace ninthpick::test;
using nlohmann::json;

TEST_CASE("rank, win rate, date, source and event choose the drafts that a table counts") {
  auto drafts = BotLeague(invent_set(1)).drafts(6);
  const std::vector<std::string> ranks{"bronze", "gold", "gold", "mythic", "", "gold"};
  for (std::size_t i = 0; i < drafts.size(); ++i) {
    drafts[i].rank = ranks[i];
    drafts[i].win_rate = std::vector{0.5, 0.52, 0.54, 0.56, 0.58, 0.6}[i];
    drafts[i].time.value = "2024-03-0" + std::to_string(i + 1) + "T23:00:00";
  }
  drafts[5].event = "QuickDraft";
  const Sandbox box;
  box.write("in/picks.csv", csv_file(drafts));
  box.write("in/log.txt", invented_log(9));
  box.output({"import", "in"});
  const auto counted = [&](std::vector<std::string> filters) {
    filters.insert(filters.begin(), {"rate", "--by", "score", "--json"});
    return json::parse(box.output(filters))["drafts"].get<int>();
  };
  CHECK(counted({}) == 6);
  CHECK(counted({"--source", "mtgo"}) == 1);
  CHECK(counted({"--rank", "Gold"}) == 2);
  CHECK(counted({"--rank", "gold+"}) == 3);
  CHECK(counted({"--min-win-rate", "0.54", "--max-win-rate", "56%"}) == 2);
  CHECK(counted({"--source", "17lands", "--since", "2024-03-02", "--until", "2024-03-04"}) == 3);
  CHECK(counted({"--event", "quickdraft"}) == 1);
  CHECK(counted({"--event", "bot,human"}) == 7);
  CHECK(counted({"--min-win-rate", "0.6"}) == 1);
  CHECK(box.run({"rate", "--rank", "tin"}).status == 2);
  CHECK(box.run({"rate", "--since", "3/4/2024"}).status == 2);
  CHECK_THAT(box.run({"rate", "--rank", "silver"}).err, mentions("rank silver"));

  const std::string id = ask(box, "ninthpick.db", "SELECT id FROM drafts WHERE rank = 'mythic'");
  for (const char* format : {"--json", "--markdown", "--csv"})
    CHECK_THAT(box.output({"rate", format}), mentions("17Lands"));
  CHECK_THAT(box.output({"drafts", "export", id}), mentions("17Lands"));
  const Run again = box.run({"import", "-"}, box.output({"drafts", "export", id}));
  CHECK(again.out == "Read 1 file: 0 drafts added, 1 already there, 0 new picks.\n");
}

TEST_CASE("later rows extend a stored draft") {
  const Draft draft = invented_draft();
  const auto rows = csv_rows(draft);
  const Sandbox box;
  box.run({"import", "-"}, csv_header(*draft.names) + join(std::span(rows).subspan(1, 19), ""));
  const json tally = json::parse(box.run({"import", "-", "--json"}, csv_file({draft})).out);
  CHECK(tally["drafts_extended"] == 1);
  CHECK(tally["picks_added"] == 25);
  CHECK(ask(box, "ninthpick.db", "SELECT count(*) FROM pack_cards") == "360");
}

TEST_CASE("a group pools its databases without duplicates, and their \"me\" is not mine") {
  const Sandbox box;
  box.run({"import", "-", "--mine", "--cube", "Ours"}, invented_log(0) + invented_log(1));
  box.run({"import", "-", "--mine", "--cube", "Theirs", "--db", "friend.db"},
          invented_log(1) + invented_log(2));
  box.output({"drafts", "edit", invented_draft(2).id, "--notes", "went 3-0", "--db", "friend.db"});
  const std::string before = box.read("friend.db");
  const json tally = json::parse(box.output({"import", "friend.db", "--private", "--json"}));
  CHECK(tally["drafts_added"] == 1);
  CHECK(tally["duplicates"] == 1);
  CHECK(box.read("friend.db") == before);
  CHECK(ask(box, "ninthpick.db",
            "SELECT count(*) FROM drafts WHERE contributor = 'me' AND set_name = 'Ours'") == "2");
  CHECK(ask(box, "ninthpick.db",
            "SELECT substr(contributor, 1, 1) || notes FROM drafts WHERE set_name = 'Theirs'") ==
        "#went 3-0");
  CHECK(json::parse(box.run({"import", "-", "--json"}, zip_of({{"a.db", before}})).out)["duplicates"] == 2);

  SQLite::Database(box.path("foreign.db").string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
      .exec("CREATE TABLE t (x)");
  box.write("log.txt", invented_log(3));
  const Run mixed = box.run({"import", "foreign.db", "ninthpick.db", "log.txt"});
  CHECK_THAT(mixed.err,
             mentions("foreign.db: is not a ninthpick database") && mentions("being imported into"));
  CHECK_THAT(mixed.out, mentions("1 draft added"));
}
