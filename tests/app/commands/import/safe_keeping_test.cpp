// Ordinary slips lose nothing, and what is handed to others holds nothing private.
#include <SQLiteCpp/Database.h>

#include "reports/drafts/mtgo_log.hpp"
#include "tests/app/server/served.hpp"
#include "tests/support/logs.hpp"
#include "tests/support/sql.hpp"

using namespace ninthpick;
using namespace ninthpick::test;

namespace {

struct Kept : Served {
  const std::string log = replaced(invented_log(), "Bot (\\d)", "Quill\\1");
  const std::string id = invented_draft().id;
  const std::string set = invented_draft().set.name();

  Kept() {
    write("log.txt", log);
    output({"import", "log.txt"});
  }

  [[nodiscard]] std::string column(const std::string& names,
                                   const std::string& database = "ninthpick.db") const {
    return ask(*this, database, "SELECT " + names + " FROM drafts ORDER BY id");
  }

  void annotate() const {
    write("deck.txt", "40 Island\n");
    output({"drafts", "edit", id, "--notes", "p1p3: a secret", "--deck", "deck.txt", "--contributor", "Wren",
            "--cube", "Quill2's cube"});
  }
};

}  // namespace

TEST_CASE_METHOD(Kept, "text adds to the notes, and a file replaces them and says what went") {
  for (const char* text : {"p1p3: a", "p1p4: b", "A close draft.", "p1p3: a"})
    output({"drafts", "edit", id, "--notes", text});
  CHECK(column("notes") == "A close draft.\np1p3: a\np1p4: b");

  write("empty.txt", " \r\n");
  write("notes.txt", "p1p4: b\r\np2p1: c");
  for (const char* slip : {"empty.txt", "notes.tx", "notse", "my notes.txt", "~/My Drafts/one",
                           "C:\\Users\\me\\my notes", "gone/notes", "My Documents/draft notes"}) {
    CAPTURE(slip);
    CHECK(run({"drafts", "edit", id, "--notes", slip}).status == 1);
  }
  CHECK(column("notes") == "A close draft.\np1p3: a\np1p4: b");
  CHECK(run({"drafts", "edit", id, "--notes", "notes.txt"}).err ==
        "note: replaced 2 notes:\nA close draft.\np1p3: a\n");
  CHECK(column("notes") == "p1p4: b\np2p1: c");
}

TEST_CASE_METHOD(Kept,
                 "import --set leaves a draft whose log names another set, and a set can be given back") {
  write("bare.txt", replaced(invented_log(1), "^------.*\n", ""));
  const std::string bare = invented_draft(1).id;
  const auto set_of = [&](const std::string& draft) {
    return ask(*this, "ninthpick.db", "SELECT set_name FROM drafts WHERE id = '" + draft + "'");
  };
  CHECK(run({"import", "log.txt", "bare.txt", "--set", "ZZZ"}).err ==
        fmt::format("warning: log.txt: 1 draft was not moved to ZZZ, since its log names another set: {} "
                    "(1); --force moves such drafts too\n",
                    set));
  CHECK(set_of(id) + " " + set_of(bare) == set + " ZZZ");
  write("other.txt", replaced(invented_log(2), "^------.*", "------ YYY ------"));
  output({"import", "log.txt", "other.txt", "--cube", "Tuesday"});
  CHECK(set_of(id) == set);
  output({"drafts", "remove", invented_draft(2).id});

  output({"import", "log.txt", "--set", "ZZZ", "--force"});
  output({"import", "log.txt"});
  CHECK(set_of(id) == "ZZZ");
  output({"drafts", "edit", id, "--set", ""});
  CHECK(set_of(id) == set);
  output({"import", "bare.txt", "--set", ""});
  CHECK(set_of(bare) == set);
}

TEST_CASE_METHOD(Kept, "a removed draft comes back whole, and an erased one leaves nothing") {
  annotate();
  const auto everything = [&] {
    return column("*") + ask(*this, "ninthpick.db", "SELECT * FROM deck_cards") +
           output({"drafts", "show", id, "--names"});
  };
  const std::string before = everything();
  const Run refused = run({"drafts", "remove", id.substr(0, 3)});
  CHECK(refused.status == 2);
  CHECK_THAT(refused.err, mentions("give at least four characters"));

  output({"drafts", "remove", id.substr(0, 4)});
  for (const std::string view : {"drafts", "picks", "pack_cards", "deck_cards"})
    CHECK(ask(*this, "ninthpick.db", "SELECT count(*) FROM " + view) == "0");
  CHECK(run({"drafts", "show", id}).err ==
        fmt::format("error: draft {0} was removed; \"ninthpick drafts restore {0}\" brings it back\n", id));
  write("start.txt", up_to(log, "Pack 1 pick 5"));
  output({"import", "start.txt", "--restore"});
  CHECK(everything() == before);

  output({"drafts", "remove", id});
  CHECK(nlohmann::json::parse(output({"drafts", "--removed", "--json"})).at("drafts").at(0).at("id") == id);
  output({"drafts", "restore", id});
  CHECK(everything() == before);

  output({"drafts", "remove", "--erase", id});
  output({"import", "log.txt"});
  CHECK(column("count(*)") == "0");
  CHECK_THAT(read("ninthpick.db"), !mentions("a secret") && !mentions("Quill"));
}

TEST_CASE_METHOD(Kept, "restoring from a log that conflicts takes its picks and keeps the notes") {
  annotate();
  Draft other = invented_draft();
  other.picks.all_cards().back() = other.picks.all_cards()[other.picks.all_cards().size() - 2] =
      other.picks[0].cards[0];
  write("right.txt", write_mtgo_log(other));
  REQUIRE(run({"import", "right.txt"}).status == 1);
  output({"drafts", "remove", id});
  output({"import", "right.txt", "--restore"});
  CHECK(column("notes") == "p1p3: a secret");
  CHECK(ask(*this, "ninthpick.db", "SELECT card FROM picks WHERE pack = 3 AND pick = 15") ==
        other.name_of(other.picks[0].cards[0]));
}

TEST_CASE_METHOD(Kept, "a delete link erases an upload that the operator removed") {
  serve();
  const auto sent = post(replaced(invented_log(1), "^Event #: .*", "Event #: 31415926")).draft();
  output({"drafts", "remove", sent["id"]});
  CHECK(erase(sent["id"], "wrong").status == 404);
  CHECK(erase(sent["id"], sent["delete_token"]).status == 204);
  CHECK_THAT(read("ninthpick.db"), !mentions("31415926"));
  CHECK(post(invented_log(1)).status == 422);
}

TEST_CASE_METHOD(Kept, "a joined draft has its pages and its delete link under both IDs") {
  serve();
  const std::string whole = invented_log(1);
  const auto part = post(whole.substr(whole.find("Pack 1 pick 4"))).draft();
  const std::string part_id = part["id"];
  CHECK(post(whole).draft()["id"] == part_id);
  write("whole.txt", whole);
  output({"import", "whole.txt"});
  CHECK(stored() == std::map<std::string, std::size_t>{{id, 45}, {invented_draft(1).id, 45}});
  CHECK(get("/" + site_paths::replay(part_id)).status == 200);
  output({"site", "-o", "public"});
  for (const std::string& each : {part_id, invented_draft(1).id})
    CHECK(std::filesystem::exists(path("public") / site_paths::replay(each)));
  CHECK(erase(part_id, part["delete_token"]).status == 204);
  CHECK(stored().size() == 1);
}

TEST_CASE_METHOD(Kept, "a shared copy has the picks and decks, and no private byte") {
  annotate();
  write("gone.txt", replaced(invented_log(1), "^Event #: .*", "Event #: 31415926"));
  output({"import", "gone.txt"});
  output({"drafts", "remove", invented_draft(1).id});
  serve();
  post(invented_log(2));
  output({"db", "share", "-o", "shared.db"});
  const std::string salt = ask(*this, "ninthpick.db", "SELECT value FROM meta WHERE key = 'salt'");
  const std::string token_hash = ask(*this, "ninthpick.db", "SELECT token_hash FROM upload");
  for (const std::string& secret :
       std::vector<std::string>{"Quill", "Wren", "a secret", "31415926", salt, token_hash}) {
    CHECK(read("ninthpick.db").find(secret) != std::string::npos);
    CHECK(read("shared.db").find(secret) == std::string::npos);
  }
  for (const std::string view : {"pack_cards", "picks", "deck_cards"}) {
    const std::string query = "SELECT * FROM " + view + " ORDER BY 1, 2, 3, 4";
    CHECK(ask(*this, "shared.db", query) == ask(*this, "ninthpick.db", query));
  }
  CHECK(run({"db", "share", "-o", "shared.db"}).status == 2);
}

TEST_CASE_METHOD(Kept, "pooling takes names and notes only when asked, and then keeps both sides' notes") {
  annotate();
  CHECK(run({"import", "ninthpick.db", "--db", "friend.db"}).err ==
        "warning: ninthpick.db: left out the players' names of 1 draft, the contributors' labels of 1 draft, "
        "the notes of 1 "
        "draft; --private takes them too\n");
  CHECK_THAT(read("friend.db"), !mentions("Quill") && !mentions("Wren") && !mentions("a secret"));
  output({"drafts", "edit", id, "--notes", "p1p3: my own", "--db", "friend.db"});
  for (int again = 0; again < 2; ++again)
    CHECK(run({"import", "ninthpick.db", "--private", "--db", "friend.db"}).err.empty());
  CHECK(column("contributor, notes", "friend.db") == "Wren|p1p3: my own\np1p3: a secret");
}

TEST_CASE_METHOD(Kept, "a backup waits out another program's write, says so, and is whole") {
  annotate();
  SQLite::Database other(path("ninthpick.db").string(), SQLite::OPEN_READWRITE);
  other.exec("BEGIN EXCLUSIVE; UPDATE draft SET rank = 'gold'");
  const std::set<std::filesystem::path> before(std::filesystem::directory_iterator(path("..")), {});
  Process backup = start({"db", "backup", "-o", "backup.db"});
  std::string said;
  CHECK(eventually([&] {
    for (const std::filesystem::path& run_files : std::filesystem::directory_iterator(path(".."))) {
      if (!before.contains(run_files)) said = read_file(run_files / "err");
    }
    return said.ends_with('\n');
  }));
  CHECK_THAT(
      said,
      mentions("note: waiting for another program, such as an import or an open SQL query, to let go of "));
  other.exec("COMMIT");
  REQUIRE(backup.wait().status == 0);
  CHECK(ask(*this, "backup.db", "PRAGMA integrity_check") == "ok");
  CHECK(column("*", "backup.db") == column("*"));
}
