#include <SQLiteCpp/SQLiteCpp.h>
#include <httplib.h>

#include <atomic>
#include <thread>

#include "core/support/sha256.hpp"
#include "tests/support/card_files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace ninthpick {
namespace {

using test::fen_set;
using test::hill_sets;
using test::Sandbox;

/// Serves a folder on loopback. Under /down/ it is always busy, and under /shut/ it refuses. Under /flaky/ it
/// has hill_sets, but is busy at first and then hangs up halfway.
class Mirror {
 public:
  explicit Mirror(const std::filesystem::path& folder) {
    server_.set_mount_point("/v5", folder.string());
    server_.Get("/(down|shut)/.*", [this](const httplib::Request& request, httplib::Response& reply) {
      ++requests;
      reply.status = request.matches[1] == "down" ? 503 : 403;
    });
    server_.Get("/flaky/HIL.json.sha256", [](const httplib::Request&, httplib::Response& reply) {
      reply.set_content(sha256_hex(hill_sets), "text/plain");
    });
    server_.Get("/flaky/HIL.json", [this](const httplib::Request&, httplib::Response& reply) {
      const int request = ++requests;
      if (request == 1) reply.status = 429;
      if (request > 2) reply.set_content(hill_sets, "text/plain");
      if (request != 2) return;
      reply.set_content_provider(hill_sets.size(), "text/plain",
                                 [](size_t, size_t size, httplib::DataSink& sink) {
                                   sink.write(hill_sets.data(), size / 2);
                                   return false;
                                 });
    });
    port_ = server_.bind_to_any_port("127.0.0.1");
    REQUIRE(port_ > 0);
    thread_ = std::jthread([this] { server_.listen_after_bind(); });
    while (!server_.is_running()) std::this_thread::yield();
  }
  ~Mirror() { server_.stop(); }

  [[nodiscard]] std::string url(const std::string& path) const {
    return "http://127.0.0.1:" + std::to_string(port_) + path;
  }

  std::atomic<int> requests = 0;

 private:
  httplib::Server server_;
  int port_ = 0;
  std::jthread thread_;
};

void publish(const Sandbox& sandbox, const std::string& name, const std::string& bytes) {
  sandbox.write("mirror/" + name, bytes);
  sandbox.write("mirror/" + name + ".sha256", sha256_hex(bytes));
}

TEST_CASE("cards update fetches sets, and no failure touches the catalogue") {
  const Sandbox sandbox;
  publish(sandbox, "FEN.json", fen_set);
  publish(sandbox, "AllPrintings.json", hill_sets);
  publish(sandbox, "HIL.json", hill_sets);
  publish(sandbox, "CUT.json", hill_sets.substr(0, hill_sets.size() - 1));
  publish(sandbox, "BAD.json", hill_sets);
  sandbox.write("mirror/BAD.json", hill_sets + " ");
  const Mirror mirror(sandbox.path("mirror"));
  const std::string base = GENERATE(false, true) ? mirror.url("/v5") : "mirror";

  CHECK(
      sandbox.output({"cards", "update", "--set", "fen", "--from", base}) ==
      "Read 8 printings from 1 file: 7 new cards.\nThe catalogue has 7 cards, with 8 printings in 1 set.\n");
  const std::string before = sandbox.read("home/cards.db");
  const auto fails = [&](const std::string& from, const std::string& set, const std::string& cause) {
    const auto run = sandbox.run({"cards", "update", "--from", from, "--set", "HIL", "--set", set});
    CHECK(run.status == 1);
    CHECK_THAT(run.err, mentions(cause));
    CHECK((sandbox.read("home/cards.db") == before));
    CHECK_FALSE(exists(sandbox.path("home/cards.db.new")));
    CHECK_FALSE(exists(sandbox.path("home/cards.db.download")));
  };
  fails(base, "BAD", "BAD.json: its checksum does not match");
  fails(base, "CUT", "CUT.json:6: the JSON stops short");
  fails(base, "NOPE", "has no NOPE.json");
  fails("nowhere", "FEN", "neither a folder nor");
  CHECK(sandbox.run({"cards", "update", "--from", base, "--set", "../FEN"}).status == 2);

  CHECK_THAT(sandbox.output({"cards", "update", "--from", base, "--set", "FEN"}),
             mentions("nothing has changed"));
  CHECK_THAT(sandbox.output({"cards", "update", "--from", base, "--json"}), mentions("\"cards_added\": 2"));
  remove(sandbox.path("mirror/FEN.json.sha256"));
  CHECK_THAT(sandbox.run({"cards", "update", "--from", base, "--set", "FEN"}).err, mentions("no .sha256"));
}

TEST_CASE("cards update tries again after a failure that may pass") {
  const Sandbox sandbox;
  publish(sandbox, "FEN.json", fen_set);
  const Mirror mirror(sandbox.path("mirror"));
  const auto update = [&](const std::string& folder) {
    return sandbox.run({"cards", "update", "--from", mirror.url(folder), "--set", "HIL"});
  };
  const auto cause = [&](const std::string& folder, const std::string& status) {
    return "cannot download " + mirror.url(folder) +
           "/HIL.json.xz: The requested URL returned error: " + status;
  };
  const std::string unchanged = "name another source with --from\nnote: the catalogue was not changed\n";
  SECTION("busy, then cut") {
    CHECK(update("/flaky").out ==
          "Read 4 printings from 1 file: 3 new cards.\nThe catalogue has 3 cards, with 4 printings in 2 "
          "sets.\n");
    CHECK(mirror.requests == 3);
  }
  SECTION("busy for good") {
    const std::string again = "note: " + cause("/down", "503") + "; trying again\n";
    CHECK(update("/down").err ==
          again + again + again + "error: " + cause("/down", "503") + "; try again later, or " + unchanged);
    CHECK(mirror.requests == 4);
    CHECK_FALSE(exists(sandbox.path("home/cards.db")));
  }
  SECTION("refused") {
    CHECK(update("/shut").err == "error: " + cause("/shut", "403") + "; try again, or " + unchanged);
    CHECK(mirror.requests == 1);
  }
}

TEST_CASE("cards update fetches the sets on a set's booster sheets, but not those on theirs") {
  const Sandbox sandbox;
  const auto set = [&](const std::string& code, const std::string& boosters) {
    publish(sandbox, code + ".json",
            R"({"data": {"code": ")" + code + R"(", "cards": [{"name": "Card of )" + code +
                R"("}], "booster": {)" + boosters + "}}}");
  };
  set("ONE", R"("play": {"sourceSetCodes": ["ONE", "TWO", "GONE", "../FAR"]},
                "collector": {"sourceSetCodes": ["FAR"]})");
  set("TWO", R"("draft": {"sourceSetCodes": ["FAR"]})");
  set("FAR", "");
  const auto run = sandbox.run({"cards", "update", "--from", "mirror", "--set", "ONE"});
  CHECK(run.out ==
        "Read 2 printings from 2 files: 2 new cards.\nThe catalogue has 2 cards, with 2 printings in 2 "
        "sets.\n");
  CHECK(run.err ==
        "warning: mirror/: there is no GONE.json, so the boosters' cards from GONE were not fetched\n");
  CHECK(sandbox.run({"cards", "show", "Card of TWO"}).status == 0);
}

/// Makes the catalogue as the first release wrote it, with the only copy of its custom cards.
void as_first_release(const Sandbox& sandbox) {
  SQLite::Database(sandbox.path("home/cards.db").string(), SQLite::OPEN_READWRITE)
      .exec("DROP TABLE listings; DROP TABLE printed_names; DROP TABLE blank_images; DROP INDEX kept_cards");
  REQUIRE(remove(sandbox.path("home/custom-cards.db")));
}

TEST_CASE("custom cards outlive the catalogue") {
  const Sandbox sandbox;
  publish(sandbox, "AllPrintings.json", hill_sets);
  sandbox.write("mine.txt", "Bog Bear | {1}{G} | 2/2 trample, rare\n");
  sandbox.output({"cards", "import", "mine.txt"});
  const std::vector<std::string> show{"cards", "show", "bog bear", "--json"};
  const std::string bear = sandbox.output(show);
  const auto catalogue = sandbox.path("home/cards.db");
  const auto change = [&](const char* sql) {
    SQLite::Database(catalogue.string(), SQLite::OPEN_READWRITE).exec(sql);
  };
  const bool from_release = GENERATE(false, true);
  if (from_release) as_first_release(sandbox);

  SECTION("deleted after any command") {
    sandbox.output({"cards", "show", "island"});
    remove(catalogue);
    CHECK(sandbox.output(show) == bear);
  }
  SECTION("replaced by one that was made elsewhere") {
    sandbox.output({"cards", "show", "island"});
    const Sandbox elsewhere;
    REQUIRE(elsewhere.run({"cards", "import", "-"}, hill_sets).status == 0);
    sandbox.write("home/cards.db", elsewhere.read("home/cards.db"));
    CHECK(sandbox.output(show) == bear);
  }
  SECTION("overwritten after any command") {
    sandbox.output({"cards", "show", "island"});
    sandbox.write("home/cards.db", "Once upon a time");
  }
  SECTION("in another format") {
    change("PRAGMA user_version = 99");
  }
  SECTION("damaged") {
    change("DELETE FROM names");
  }
  SECTION("cut") {
    const std::string bytes = sandbox.read("home/cards.db");
    sandbox.write("home/cards.db", bytes.substr(0, bytes.size() * 2 / 3));
  }
  sandbox.output({"cards", "update", "--from", "mirror"});
  CHECK(sandbox.output(show) == bear);
}

TEST_CASE("the first release's catalogue is read and added to") {
  const Sandbox sandbox;
  sandbox.write("fen.json", fen_set);
  sandbox.write("mine.txt", "Bog Bear | {1}{G} | 2/2\n");
  sandbox.output({"cards", "import", "fen.json", "mine.txt"});
  const std::string newt = sandbox.output({"cards", "show", "Arena card 70"});
  as_first_release(sandbox);
  CHECK(sandbox.output({"cards", "show", "Arena card 70"}) == newt);
  const auto run = sandbox.run({"cards", "import", "-"}, hill_sets);
  CHECK(run.err.empty());
  CHECK(run.out ==
        "Read 4 printings from 1 file: 2 new cards.\nThe catalogue has 10 cards, with 12 printings in 3 "
        "sets.\n");
}

TEST_CASE("a custom card's new definition replaces the old one whole, for good") {
  const Sandbox sandbox;
  REQUIRE(sandbox.run({"cards", "import", "-"}, "Bog Bear | {1}{G} | 2/2 trample\n").status == 0);
  REQUIRE(sandbox.run({"cards", "import", "-"}, "Bog Bear | {G} | artifact\n").status == 0);
  CHECK(sandbox.output({"cards", "show", "bog bear"}) == "Bog Bear  {G}\nArtifact\n");
  remove(sandbox.path("home/cards.db"));
  REQUIRE(sandbox.run({"cards", "import", "-"}, hill_sets).status == 0);
  CHECK(sandbox.output({"cards", "show", "bog bear"}) == "Bog Bear  {G}\nArtifact\n");
}

TEST_CASE("a damaged file of custom cards is never replaced") {
  const Sandbox sandbox;
  const auto file = sandbox.write("home/custom-cards.db", "Once upon a time");
  CHECK(
      sandbox.run({"cards", "import", "-"}, hill_sets).err ==
      "error: the custom cards in " + file.string() +
          " cannot be read: file is not a database; put back a copy of the file, or move it away to have it "
          "made again from the catalogue\nnote: the catalogue was not changed\n");
  CHECK(sandbox.read("home/custom-cards.db") == "Once upon a time");
}

TEST_CASE("cards show finds accented, Japanese and split names") {
  const Sandbox sandbox;
  REQUIRE(sandbox.run({"cards", "import", "-"}, fen_set).status == 0);

  CHECK_THAT(sandbox.output({"cards", "show", "aether", "newt"}),
             mentions("Æther Newt  {1}{U}\n霊気イモリ\nCreature — Newt\nFlash\n1/3\n"));
  CHECK_THAT(sandbox.output({"cards", "show", "aether newt", "--lang", "ja"}),
             mentions("霊気イモリ  {1}{U}\nÆther Newt\nクリーチャー\n瞬速\n"));
  CHECK_THAT(sandbox.output({"cards", "show", "満潮", "--json"}), mentions("\"mana_cost\": \"{U} // {G}\""));
  CHECK_THAT(sandbox.output({"cards", "show", "aether newt", "--csv"}),
             mentions("Æther Newt,FEN,1,common,70,900,s-newt,s-newt-ja"));
}

TEST_CASE("a catalogue that cannot be used is named, and rebuilt by an update") {
  const Sandbox sandbox;
  publish(sandbox, "AllPrintings.json", hill_sets);
  const std::vector<std::string> update{"cards", "update", "--from", "mirror"};
  sandbox.output(update);
  SECTION("cut") {
    sandbox.write("home/cards.db", sandbox.read("home/cards.db").substr(0, 5000));
  }
  SECTION("not a database") {
    sandbox.write("home/cards.db", "Once upon a time");
  }
  SECTION("another format") {
    SQLite::Database(sandbox.path("home/cards.db").string(), SQLite::OPEN_READWRITE)
        .exec("PRAGMA user_version = 99");
  }
  SECTION("a damaged record") {
    SQLite::Database(sandbox.path("home/cards.db").string(), SQLite::OPEN_READWRITE)
        .exec("UPDATE cards SET body = x'7f'");
  }
  const auto broken = sandbox.run({"cards", "show", "Hill Yak"});
  CHECK(broken.status == 1);
  CHECK_THAT(broken.err, mentions("run \"ninthpick cards update\" to rebuild it"));
  CHECK_THAT(sandbox.run(update).err, mentions("so it was replaced"));
  CHECK_THAT(sandbox.output({"cards", "show", "Hill Yak"}), mentions("{R}"));
}

TEST_CASE("another database in the catalogue's place is never replaced") {
  const Sandbox sandbox;
  SQLite::Database(sandbox.write("home/cards.db", "").string(), SQLite::OPEN_READWRITE)
      .exec("CREATE TABLE mine (x)");
  const std::string before = sandbox.read("home/cards.db");
  CHECK_THAT(sandbox.run({"cards", "import", "-"}, fen_set).err, mentions("not a card catalogue"));
  CHECK((sandbox.read("home/cards.db") == before));
}

TEST_CASE("two imports at once both count") {
  const Sandbox sandbox;
  auto first = sandbox.start({"cards", "import", sandbox.write("a.json", fen_set).string()});
  auto second = sandbox.start({"cards", "import", sandbox.write("b.json", hill_sets).string()});
  CHECK(first.wait().status == 0);
  CHECK(second.wait().status == 0);
  CHECK_THAT(sandbox.output({"cards", "import", "a.json", "b.json"}), mentions("nothing has changed"));
}

}  // namespace
}  // namespace ninthpick
