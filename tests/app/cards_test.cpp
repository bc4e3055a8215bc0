#include <SQLiteCpp/SQLiteCpp.h>
#include <httplib.h>

#include <thread>

#include "core/sha256.hpp"
#include "tests/support/card_files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace ninthpick {
namespace {

using test::fen_set;
using test::hill_sets;
using test::Sandbox;

/// Serves a folder on loopback. Under /cut/ it hangs up halfway, and under /down/ it fails.
class Mirror {
 public:
  explicit Mirror(const std::filesystem::path& folder) {
    server_.set_mount_point("/v5", folder.string());
    server_.Get("/down/.*", [](const httplib::Request&, httplib::Response& reply) { reply.status = 503; });
    server_.Get("/cut/.*", [](const httplib::Request&, httplib::Response& reply) {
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
  fails(mirror.url("/cut"), "FEN", "cannot download");
  fails(mirror.url("/down"), "FEN", "503");
  fails("nowhere", "FEN", "neither a folder nor");
  CHECK(sandbox.run({"cards", "update", "--from", base, "--set", "../FEN"}).status == 2);

  CHECK_THAT(sandbox.output({"cards", "update", "--from", base, "--set", "FEN"}),
             mentions("nothing has changed"));
  CHECK_THAT(sandbox.output({"cards", "update", "--from", base, "--json"}), mentions("\"cards_added\": 2"));
  remove(sandbox.path("mirror/FEN.json.sha256"));
  CHECK_THAT(sandbox.run({"cards", "update", "--from", base, "--set", "FEN"}).err, mentions("no .sha256"));
}

TEST_CASE("cards show prints a card or the nearest name") {
  const Sandbox sandbox;
  CHECK_THAT(sandbox.output({"cards", "show", "island"}), mentions("Basic Land — Island"));
  CHECK_THAT(sandbox.run({"cards", "show", "Aether Newt"}).err, mentions("ninthpick cards update"));
  REQUIRE(sandbox.run({"cards", "import", "-"}, fen_set).status == 0);

  CHECK_THAT(sandbox.output({"cards", "show", "aether", "newt"}),
             mentions("Æther Newt  {1}{U}\n霊気イモリ\nCreature — Newt\nFlash\n1/3\n"));
  CHECK_THAT(sandbox.output({"cards", "show", "aether newt", "--lang", "ja"}),
             mentions("霊気イモリ  {1}{U}\nÆther Newt\nクリーチャー\n瞬速\n"));
  CHECK_THAT(sandbox.output({"cards", "show", "満潮", "--json"}), mentions("\"mana_cost\": \"{U} // {G}\""));
  CHECK_THAT(sandbox.output({"cards", "show", "aether newt", "--csv"}),
             mentions("Æther Newt,FEN,1,common,70,900,s-newt,s-newt-ja"));
  const auto misspelt = sandbox.run({"cards", "show", "Fen Imq"});
  CHECK(misspelt.status == 1);
  CHECK(misspelt.err == "error: no card is named \"Fen Imq\"; did you mean \"Fen Imp\"?\n");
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
