#include <chrono>
#include <csignal>
#include <thread>

#include "app/demo/invented/bot_league.hpp"
#include "core/support/random.hpp"
#include "reports/drafts/mtgo_log.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seventeen_lands_csv.hpp"
#include "tests/support/sql.hpp"

using namespace ninthpick;
using namespace ninthpick::test;
namespace fs = std::filesystem;

namespace {

constexpr const char* database_file = "ninthpick.db";

/// A database of 40 drafts, and 600 to import: a 17Lands file that starts with those 40, and a file of MTGO
/// logs.
struct Imports : Sandbox {
  Imports() {
    const std::vector<Draft> drafts = BotLeague(invent_set(1)).drafts(600);
    write("first.csv", csv_file({drafts.begin(), drafts.begin() + 40}));
    write("all.csv", csv_file({drafts.begin(), drafts.begin() + 400}));
    std::string logs;
    for (const Draft& draft : std::span(drafts).subspan(400)) logs += write_mtgo_log(draft);
    write("logs.txt", logs);
    output({"import", "first.csv", "--db", "first.db"});
    start_over();
  }

  void start_over() const {
    fs::remove(path("ninthpick.db-journal"));
    fs::copy_file(path("first.db"), path(database_file), fs::copy_options::overwrite_existing);
  }

  void require_whole() const {
    REQUIRE(ask(*this, database_file, "PRAGMA integrity_check") == "ok");
    REQUIRE(ask(*this, database_file, "SELECT count(*) >= 40 AND min(picks) = 45 FROM drafts") == "1");
  }

  [[nodiscard]] std::string contents(const std::string& file) const {
    return output({"drafts", "--json", "--db", file}) +
           output({"rate", "--by", "score", "--json", "--db", file});
  }

  [[nodiscard]] std::string clean_contents() const {
    output({"import", "all.csv", "logs.txt", "--db", "clean.db"});
    return contents("clean.db");
  }
};

/// No file may grow past so many bytes, and a write that would is refused as on a full disk.
std::vector<std::string> with_room_for(std::size_t bytes) {
  return {"/usr/bin/env", "--ignore-signal=XFSZ", "/usr/bin/prlimit", "--fsize=" + std::to_string(bytes)};
}

}  // namespace

TEST_CASE_METHOD(Imports,
                 "imports killed at 200 moments leave whole picks, and a rerun ends as a clean run does") {
  const auto started = std::chrono::steady_clock::now();
  output({"import", "all.csv", "logs.txt"});
  // The clock only spreads the kills over an import's length; every outcome must pass.
  const auto length = std::chrono::steady_clock::now() - started;
  const std::string clean = clean_contents();
  Random random(1);
  for (int kill = 0; kill < 200; ++kill) {
    if (kill % 2 == 0) start_over();
    Process import = start({"import", "all.csv", "logs.txt"});
    std::this_thread::sleep_for(length * random.uniform());
    import.signal(SIGKILL);
    import.wait();
    INFO("kill " << kill);
    // Half the time it is ninthpick that finds what the kill left.
    if (kill % 4 < 2) output({"drafts"});
    require_whole();
    if (kill % 25 != 24) continue;
    output({"import", "all.csv", "logs.txt"});
    REQUIRE((contents(database_file) == clean));
  }
}

TEST_CASE_METHOD(Imports, "an import that runs out of room says so, and loses nothing") {
  const std::string clean = clean_contents();
  const std::size_t before = fs::file_size(path(database_file));
  const std::size_t after = fs::file_size(path("clean.db"));
  for (const std::size_t room : {before / 2, before + 4096, after / 2, after * 3 / 4}) {
    start_over();
    launcher = with_room_for(room);
    const Run full = run({"import", "all.csv", "logs.txt"});
    launcher.clear();
    INFO(room << " bytes");
    CHECK(full.status == 1);
    CHECK_THAT(full.err, mentions(database_file) && mentions("space"));
    require_whole();
    output({"import", "all.csv", "logs.txt"});
    CHECK((contents(database_file) == clean));
  }
}

TEST_CASE_METHOD(Imports, "two imports and a reader share a database") {
  const bool from_nothing = GENERATE(false, true);
  if (from_nothing) fs::remove(path(database_file));
  Process one = start({"import", "all.csv", "logs.txt"});
  Process other = start({"import", "logs.txt", "all.csv"});
  for (int read = 0; read < 8 && !from_nothing; ++read) output({"rate", "--by", "score"});
  const Run first = one.wait();
  const Run second = other.wait();
  INFO(first.err << second.err);
  CHECK((first.status == 0 && second.status == 0));
  require_whole();
  CHECK((contents(database_file) == clean_contents()));
}

TEST_CASE_METHOD(Imports, "an output that cannot be written whole leaves the old file, and no other") {
  const std::string id = ask(*this, database_file, "SELECT min(id) FROM drafts");
  write("out/page", "old");
  launcher = with_room_for(2000);
  for (const char* command : {"replay", "export"}) {
    const Run full = command == std::string("replay") ? run({"replay", id, "-o", "out/page"})
                                                      : run({"drafts", "export", id, "-o", "out/page"});
    CHECK(full.status == 1);
    CHECK_THAT(full.err, mentions("cannot write out/page"));
    CHECK(read("out/page") == "old");
    CHECK(std::distance(fs::directory_iterator(path("out")), {}) == 1);
  }
}
