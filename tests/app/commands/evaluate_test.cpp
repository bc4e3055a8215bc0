// The commands evaluate and review, run as a user would.
#include <nlohmann/json.hpp>

#include "app/demo/invented/bot_league.hpp"
#include "app/demo/set_file.hpp"
#include "reports/drafts/mtgo_log.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

using namespace ninthpick;
using namespace ninthpick::test;
using nlohmann::json;

namespace {

constexpr std::string_view other_set = R"(Event #: 1
Time:    2020-01-02 10:00:00
Players:
--> somebody

------ AAA ------

Pack 1 pick 1:
--> Drake
    Sword

Pack 1 pick 2:
--> Sword

)";

/// Twelve drafts in old.txt, and four others in new.txt.
struct Logs : Sandbox {
  Logs() {
    const InventedSet set = invent_set(1);
    write("set.json", write_set_file(set));
    const BotLeague league(set);
    std::array<std::string, 2> logs;
    for (std::size_t pod = 0; pod < 16; ++pod) logs[pod < 12 ? 0 : 1] += write_mtgo_log(league.pod(pod)[0]);
    write("old.txt", logs[0]);
    write("new.txt", logs[1]);
    write("other.txt", other_set);
  }
};

struct Imported : Logs {
  Imported() {
    output({"cards", "import", "set.json"});
    output({"import", "old.txt"});
  }
};

}  // namespace

TEST_CASE_METHOD(Imported, "evaluate tests every pick once, in five folds, alike on any number of threads") {
  const std::string text = output({"evaluate", "--json", "--threads", "1"});
  CHECK(text == output({"evaluate", "--json", "--threads", "3"}));
  json result = json::parse(text);
  CHECK(result["picks"] == 12 * 45);
  CHECK(result["folds"] == 5);
  CHECK(result["by_pick"].size() == 15);
  CHECK(result["wheel"]["cases"] == 12 * 3 * 77);
  for (const std::string method : {"random", "score", "ata", "elo", "rating", "context"}) {
    json& figures = result["methods"][method];
    CHECK((figures["top1_low"] <= figures["top1"] && figures["top1"] < figures["top3"]));
    CHECK(figures.contains("log_loss") == (method != "score" && method != "ata"));
  }
  CHECK(result["methods"]["context"]["top1"] > result["methods"]["rating"]["top1"]);
}

TEST_CASE_METHOD(Imported, "--test uses only new drafts of the set, and stores nothing") {
  const std::string before = read("ninthpick.db");
  const Run mixed = run({"evaluate", "--test", "new.txt", "old.txt", "other.txt", "new.txt"});
  CHECK(mixed.status == 0);
  CHECK_THAT(mixed.out, mentions("Tested on 4 drafts (180 picks), after fitting on 12 other drafts."));
  CHECK_THAT(mixed.err, mentions("left out 12 test drafts also in the training data"));
  CHECK_THAT(mixed.err, mentions("left out 1 test draft of other sets"));
  CHECK((read("ninthpick.db") == before));

  const Run missing = run({"evaluate", "--test", "new.txt", "nowhere.txt", "--by-pick", "--csv"});
  CHECK(missing.status == 1);
  CHECK_THAT(missing.err, mentions("nowhere.txt"));
  CHECK_THAT(missing.out, mentions("\n15,context,12,1,1,1,1,1,1,0,0,0\n"));
  CHECK_THAT(run({"evaluate", "--test", "old.txt"}).err, mentions("no test draft is left"));
}

TEST_CASE_METHOD(Logs, "a cube's test drafts are told by their cards, with no catalogue") {
  output({"import", "old.txt", "--cube", "Tuesday"});
  std::string log = read("new.txt");
  for (auto at = log.find("\n------ "); at != std::string::npos; at = log.find("\n------ "))
    log.erase(at, log.find('\n', at + 1) - at);
  write("bare.txt", log);
  CHECK_THAT(output({"evaluate", "--test", "bare.txt", "--wheel"}), mentions("Tested on 4 drafts"));
  const Run review = run({"review", "bare.txt", "--json"});
  CHECK(json::parse(review.out)["picks"][3]["open"].is_null());
  CHECK_THAT(review.err, mentions("cards update"));
}

TEST_CASE_METHOD(Logs, "one draft cannot be split") {
  output({"import", "other.txt"});
  const Run one = run({"evaluate"});
  CHECK(one.status == 1);
  CHECK_THAT(one.err, mentions("it takes two drafts or more"));
}

TEST_CASE_METHOD(Imported, "review reads a file that is not imported, and is the same from the cache") {
  const std::string text = output({"review", "new.txt", "--json"});
  CHECK(text == output({"review", "new.txt", "--json"}));
  json review = json::parse(text);
  CHECK(review["crowd_drafts"] == 12);
  CHECK(review["picks"].size() == 45);
  CHECK(review["picks"][0]["open"]["W"] == 0.5);
  CHECK(review["picks"][14]["card"] == review["picks"][14]["cards"].at(0)["name"]);
  CHECK(review["picks"][14]["cards"][0]["chosen"] == true);
  CHECK(review["departures"][0]["favorite_crowd"] > review["departures"][0]["crowd"]);
  CHECK_THAT(output({"review", "new.txt"}), mentions("Likely to wheel") && !mentions("one of them"));

  CHECK_THAT(run({"review", "other.txt", "--set", review["set"]}).err, mentions("mostly guesswork"));
}
