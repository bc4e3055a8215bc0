#include <nlohmann/json.hpp>

#include <chrono>
#include <csignal>
#include <thread>

#include "tests/support/catch.hpp"
#include "tests/support/logs.hpp"
#include "tests/support/packing.hpp"
#include "tests/support/sandbox.hpp"

using namespace ninthpick;
using namespace ninthpick::test;
using nlohmann::json;

namespace {

struct Program : Sandbox {
  [[nodiscard]] json ask(std::vector<std::string> arguments, std::string_view input = {}) const {
    arguments.emplace_back("--json");
    return json::parse(run(arguments, input).out, nullptr, false);
  }
};

}  // namespace

TEST_CASE_METHOD(Program, "files, folders, archives and standard input import once") {
  write("logs/ログ 1.txt", invented_log(0));
  write("logs/deep/more.zip", zip_of({{"a", invented_log(1)}, {"b", invented_log(0)}}));
  write("logs/shopping.txt", "eggs\n");
  const Run first = run({"import", ".", "-", "missing.txt"}, compressed(invented_log(2)));
  CHECK(first.status == 1);
  CHECK(first.out.starts_with("Read 5 files: 3 drafts added, 1 already there, 135 new picks, 2 rejected.\n"));
  CHECK_THAT(first.err,
             mentions("logs/shopping.txt:1: is no draft log") && mentions("missing.txt: cannot be opened"));

  const std::string before = read("ninthpick.db");
  const json again = ask({"import", "logs"});
  CHECK(again["drafts_added"] == 0);
  CHECK(again["duplicates"] == 3);
  CHECK(again["picks_added"] == 0);
  CHECK(again["rejected"][0]["path"] == "logs/shopping.txt");
  CHECK(read("ninthpick.db") == before);
}

TEST_CASE_METHOD(Program, "a grown log extends its draft, and a changed one is refused at its line") {
  const std::string log = invented_log();
  CHECK(ask({"import", "-"}, test::up_to(log, "------"))["warnings"].size() == 1);
  CHECK(ask({"import", "-"}, test::up_to(log, "Pack 2 pick 3"))["picks_added"] == 17);
  const json grown = ask({"import", "-"}, log);
  CHECK(grown["drafts_extended"] == 1);
  CHECK(grown["picks_added"] == 28);
  const json list = ask({"drafts"})["drafts"];
  REQUIRE(list.size() == 1);
  CHECK(list[0]["id"] == invented_draft().id);
  CHECK(list[0]["complete"] == true);

  const json refused =
      ask({"import", "-"}, replaced(log, "^(Pack 1 pick 2:\n).{4}", "\\1    Changed "))["rejected"];
  CHECK(refused.at(0)["line"] == 32);
  CHECK_THAT(refused[0]["reason"].get<std::string>(), mentions("pack 1 pick 2 shows other cards"));
}

TEST_CASE_METHOD(Program, "an export is the same draft in the same set, with no player's name") {
  const std::string id = invented_draft().id;
  write("a.txt", replaced(invented_log(), "Bot ", "Secret"));
  output({"import", "a.txt", "--cube", "Tuesday's cube", "--mine"});
  output({"drafts", "export", id.substr(0, 3), "-o", "out/renamed.log"});
  CHECK_THAT(read("out/renamed.log") + output({"drafts", "show", id, "--json"}) + output({"drafts"}),
             !mentions("Secret"));
  CHECK_THAT(output({"drafts", "export", id, "--names"}), mentions("Secret"));
  CHECK(ask({"import", "out"})["duplicates"] == 1);
  output({"import", "out", "--db", "other.db"});
  const json copy = ask({"drafts", "show", id, "--db", "other.db"});
  CHECK(copy["set"] == "Tuesday's cube");
  CHECK(copy["picks"] == ask({"drafts", "show", id})["picks"]);
  CHECK(ask({"drafts", "--mine"})["drafts"].size() == 1);
}

TEST_CASE_METHOD(Program, "edits last, and a removed draft stays removed") {
  const std::string id = invented_draft().id;
  write("a.txt", invented_log());
  write("deck.txt", "40 Island\n\n1 Opt\n");
  write("notes.txt", "p1p1: close\n");
  output({"import", "a.txt"});
  output({"drafts", "edit", id, "--set", "aaa-aaa-bbb", "--deck", "deck.txt", "--notes", "notes.txt"});
  output({"import", "a.txt"});
  const json draft = ask({"drafts", "show", id});
  CHECK(draft["set"] == "AAA-AAA-BBB");
  CHECK(draft["deck"]["sideboard"][0]["name"] == "Opt");
  CHECK(draft["notes"] == "p1p1: close\n");

  CHECK(run({"drafts", "remove", id, "ffff"}).status == 1);
  CHECK(ask({"drafts"})["drafts"].size() == 1);
  output({"drafts", "remove", id, id.substr(0, 5)});
  CHECK_THAT(run({"import", "a.txt"}).err, mentions("--restore"));
  CHECK(ask({"drafts"})["drafts"].empty());
  CHECK(ask({"import", "a.txt", "--restore"})["drafts_added"] == 1);
}

TEST_CASE_METHOD(Program, "wrong usage exits with 2, and says what would work") {
  run({"import", "-", "--force", "--set", "BFZ"}, invented_log(0));
  run({"import", "-", "--force", "--set", "KTK"}, invented_log(1));
  const Run several = run({"rate"});
  CHECK(several.status == 2);
  CHECK_THAT(several.err, mentions("BFZ (1), KTK (1)"));
  CHECK(ask({"drafts", "--set", "bfz-bfz-bfz"})["drafts"].size() == 1);
  CHECK(run({"import"}).status == 2);
  CHECK(run({"import", "-", "--set", "BFZ", "--cube", "x"}).status == 2);
  CHECK(run({"drafts", "edit", "0"}).status == 2);
}

TEST_CASE_METHOD(Program, "a mistyped command line is explained in plain words") {
  const std::vector<std::pair<std::vector<std::string>, std::string>> mistakes{
      {{"import"}, "PATH is missing (files, folders, archives, or - for standard input)"},
      {{"import", "a", "--interval", "2"}, "--interval needs --watch"},
      {{"import", "a", "--threads=-1"}, "--threads: -1 is below 0"},
      {{"import", "a", "--threads", "1.5"}, R"(--threads takes a whole number, not "1.5")"},
      {{"drafts", "--set"}, "--set needs a value after it"},
      {{"drafts", "--set", "A", "--set", "B"}, "--set can be given only once"},
      {{"drafts", "--lang", "fr"}, R"(--lang takes en or ja, not "fr")"},
      {{"drafts", "--json", "--csv"}, "--json and --csv cannot be used together"},
      {{"drafts", "3fa2"},
       R"(ninthpick drafts does not take "3fa2"; its commands are show, export, edit, remove, restore)"},
      {{"drafts", "remove", "3fa2", "--mine"}, R"(ninthpick drafts remove does not take "--mine")"},
      {{"drafts", "--mine", "edit", "3fa2"}, R"(--mine belongs after "ninthpick drafts edit")"},
      {{"drafts", "export", "3fa2", "--csv"},
       R"(drafts export writes an MTGO log, and "ninthpick drafts show" the other forms; leave out --json, --csv and --markdown)"},
      {{"check", "3fa2"}, R"(ninthpick does not take "check"; did you mean "ninthpick deck check"?)"}};
  for (const auto& [words, message] : mistakes) {
    const Run refused = run(words);
    CHECK(refused.status == 2);
    CHECK(refused.err.substr(0, refused.err.find('\n')) == "error: " + message);
  }
}

TEST_CASE_METHOD(Program, "a wrong path is explained") {
  write("logs/a.txt", invented_log());
  CHECK_THAT(
      run({"drafts", "show", "\x1b[2J", "--db", "\x1b[2J"}).err + run({"drafts", "--db", "\x1b[2J"}).err,
      !mentions("\x1b"));
  CHECK_THAT(run({"drafts", "export", "logs/a.txt", "-o", "out/"}).err, mentions("give a file's name"));
  CHECK_FALSE(std::filesystem::exists(path("out")));
}

TEST_CASE_METHOD(Program, "an import says where its drafts went, and what it renamed") {
  for (std::size_t i = 0; i < 6; ++i) write("logs/" + std::to_string(i), invented_log(i));
  CHECK(output({"import", "logs", "--set", "AAA", "--force"}) ==
        "Read 6 files: 6 drafts added, 270 new picks.\nBy set: AAA (6).\n");
  write("logs/new", invented_log(6));
  CHECK(output({"import", "logs", "--cube", "Ours", "--mine"}) ==
        "Read 7 files: 1 draft added, 6 already there, 45 new picks.\nStored draft " + invented_draft(6).id +
            " (Ours, 45 picks).\nMoved 6 stored drafts to Ours.\nMarked 6 stored drafts as yours.\n");
  CHECK(ask({"drafts", "show", "logs/new"})["set"] == "Ours");
}

TEST_CASE_METHOD(Program, "an edit can name the contributor, and warns of notes or a deck that do not fit") {
  const Draft draft = invented_draft();
  run({"import", "-"}, invented_log());
  const auto edit = [&](const char* option, const std::string& value) {
    return run({"drafts", "edit", draft.id, option, value}).err;
  };
  CHECK(ask({"drafts", "edit", draft.id, "--mine"})["drafts"][0]["contributor"] == "me");
  CHECK(edit("--notes", "Pack 2 went badly.\nPack 1 pick 3: close").empty());
  CHECK_THAT(edit("--notes", "Pack 4, pick 1: none"), mentions("--notes:1: ") && mentions("no such pick"));
  CHECK(edit("--deck", write("own.txt", "39 Island\n1 " + draft.name_of(draft.picks[0].taken[0])).string())
            .empty());
  CHECK_THAT(edit("--deck", write("other.txt", "36 Island\n4 Opt\n").string()),
             mentions("did not take 1 of"));
  write("notes.txt", "p1p1: Mended.\n");
  edit("--notes", "p1p1: Mistpyed.\np1p2: Kept.");
  CHECK_THAT(output({"replay", draft.id, "-o", "-", "--notes", "notes.txt"}),
             mentions("Mended.") && mentions("Kept.") && !mentions("Mistpyed."));
}

TEST_CASE_METHOD(Program, "a folder that is named twice is not called empty") {
  write("logs/old/a.txt", invented_log());
  const json result = ask({"import", "logs/old", "logs", "logs/old"});
  CHECK(result["files"] == 1);
  CHECK(result["warnings"] == json::array());
}

TEST_CASE_METHOD(Program, "an export overwrites neither the database nor its own log") {
  write("a.txt", invented_log());
  run({"import", "a.txt", "--db", "my.db"});
  CHECK(run({"drafts", "export", invented_draft().id, "--db", "my.db", "-o", "./my.db"}).status == 2);
  CHECK(ask({"drafts", "--db", "my.db"})["drafts"].size() == 1);
  CHECK_THAT(run({"drafts", "export", "a.txt", "-o", "a.txt"}).err, mentions("would overwrite a.txt"));
}

TEST_CASE_METHOD(Program, "a set that the catalogue lacks is taken, with a warning") {
  write(
      "set.json",
      R"({"data": {"code": "AAA", "name": "First", "cards": [{"name": "Ox", "type": "Creature", "rarity": "common", "number": "1"}]}})");
  REQUIRE(run({"cards", "import", "set.json"}).status == 0);
  CHECK_THAT(run({"import", "-", "--set", "AAA"}, invented_log(0)).err, !mentions("has no set"));
  CHECK_THAT(run({"import", "-", "--force", "--set", "AAB"}, invented_log(1)).err,
             mentions("has no set AAB"));
  CHECK(ask({"drafts", "--set", "AAB"})["drafts"].size() == 1);
}

TEST_CASE_METHOD(Program, "a watched folder is followed as its log grows") {
  const auto reaches = [&](int picks) {
    for (int tries = 0; tries < 1200; ++tries) {
      json list = ask({"drafts"});
      if (list.is_object() && list["drafts"].size() == 1 && list["drafts"][0]["picks"] == picks) return true;
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return false;
  };
  write("logs/a.txt", test::up_to(invented_log(), "Pack 1 pick 4"));
  Process watcher = start({"import", "--watch", "--interval", "0.05", "logs"});
  CHECK(reaches(3));
  write("logs/a.txt", invented_log());
  CHECK(reaches(45));
  watcher.signal(SIGINT);
  CHECK(watcher.wait().status == 0);
}
