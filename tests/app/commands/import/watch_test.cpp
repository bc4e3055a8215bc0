#include <SQLiteCpp/SQLiteCpp.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <csignal>
#include <fstream>
#include <thread>

#include "core/support/text.hpp"
#include "engine/import/watch/log_followers.hpp"
#include "tests/support/arena_lines.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

using namespace ninthpick;
using namespace ninthpick::test;

namespace {

struct Watched : Sandbox {
  void append(std::string_view file, std::string_view bytes) const {
    std::ofstream(path(file), std::ios::app | std::ios::binary) << bytes;
  }

  /// For each draft that one look at Player.log finds, Arena's id for it and its number of picks.
  std::vector<std::string> look() {
    std::vector<InputFile> changed{{.path = path("Player.log").string()}};
    FoundDrafts found;
    followers.follow(changed, no_cards);
    for (const InputFile& file : changed) file.send_news(found);
    std::vector<std::string> drafts;
    drafts.reserve(found.drafts.size());
    for (const FoundDraft& each : found.drafts)
      drafts.push_back(fmt::format("{} {}", each.draft.pod, each.draft.picks.size()));
    return drafts;
  }

  void fill_catalogue() const {
    std::vector<std::string> cards;
    for (int id = 1; id <= 20; ++id) {
      cards.push_back(fmt::format(R"({{"name":"C{0}","type":"Creature","rarity":"common","number":"{0}",)"
                                  R"("identifiers":{{"mtgArenaId":"{0}"}}}})",
                                  id));
    }
    write("set.json", R"({"data":{"code":"TST","name":"Test","cards":[)" + join(cards, ",") + "]}}");
    output({"cards", "import", "set.json"});
  }

  /// The cards taken, read with no help from the program, which would place the drafts itself.
  [[nodiscard]] bool comes_to_hold(const std::string& cards) const {
    for (int tries = 0; tries < 1200; ++tries) {
      try {
        SQLite::Database sql(path("ninthpick.db").string());
        if (sql.execAndGet("SELECT group_concat(card, ', ') FROM picks").getString() == cards) return true;
      } catch (const SQLite::Exception&) {  // NOLINT(bugprone-empty-catch): not made yet, or being written.
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return false;
  }

  [[nodiscard]] nlohmann::json only_draft(const std::string& database) const {
    const auto drafts = nlohmann::json::parse(output({"drafts", "--json", "--db", database})).at("drafts");
    REQUIRE(drafts.size() == 1);
    return nlohmann::json::parse(
        output({"drafts", "show", drafts[0].at("id").get<std::string>(), "--json", "--db", database}));
  }

  LogFollowers followers;
  MemoryLookup no_cards;
};

}  // namespace

TEST_CASE_METHOD(Watched, "a followed log gives a pick once its line is whole") {
  using Found = std::vector<std::string>;
  write("Player.log", arena_lines::human_log());
  CHECK(look() == Found{"a 2"});
  const std::string line = arena_lines::take(3, "5");
  append("Player.log", line.substr(0, 90));
  CHECK(look().empty());
  append("Player.log", line.substr(90, line.size() - 92));
  CHECK(look() == Found{"a 3"});
  append("Player.log", "\r\n[UnityCrossThreadLogger]a match goes on\n");
  CHECK(look().empty());
}

TEST_CASE_METHOD(Watched, "a followed log that is moved away or written anew loses no pick") {
  using Found = std::vector<std::string>;
  const std::string next = arena_lines::enter(arena_lines::premier) + arena_lines::take(1, "7", "b") +
                           std::string(1000, '.') + "\n";
  write("Player.log", arena_lines::human_log());
  CHECK(look() == Found{"a 2"});
  append("Player.log", arena_lines::take(3, "5"));
  SECTION("renamed, with a longer log in its place") {
    std::filesystem::rename(path("Player.log"), path("Player-prev.log"));
    write("Player.log", next);
    CHECK(look() == Found{"a 3", "b 1"});
  }
  SECTION("renamed, with none in its place yet") {
    std::filesystem::rename(path("Player.log"), path("Player-prev.log"));
    CHECK(look() == Found{"a 3"});
    write("Player.log", next);
    CHECK(look() == Found{"b 1"});
  }
  SECTION("copied, then emptied") {
    write("Player.log.1", read("Player.log"));
    write("Player.log", "");
    CHECK(look() == Found{"a 3"});
    append("Player.log", next);
    CHECK(look() == Found{"b 1"});
  }
  SECTION("cut short, beside an older log") {
    write("Player-prev.log", next);
    write("Player.log", arena_lines::take(1, "7", "c"));
    CHECK(look() == Found{"c 1"});
  }
}

TEST_CASE_METHOD(Watched, "a watch that starts with no catalogue ends as one import of the final log does") {
  const std::string refusal = "{\"IsPickSuccessful\":false}\n";
  write("Player.log", arena_lines::enter(arena_lines::premier) + arena_lines::take(1, "7"));
  Process watcher = start({"import", "--watch", "--interval", "0.05", "Player.log"});
  CHECK(comes_to_hold("Arena card 7"));
  append("Player.log",
         refusal + arena_lines::take(1, "1") + arena_lines::notify(2, "2,3,12") + arena_lines::take(2, "3"));
  CHECK(comes_to_hold("Arena card 1, Arena card 3"));
  fill_catalogue();
  CHECK(comes_to_hold("C1, C3"));
  append("Player.log", refusal + arena_lines::take(2, "12") + arena_lines::deck(1, 1, 12));
  watcher.signal(SIGINT);
  CHECK(watcher.wait().status == 0);
  CHECK(comes_to_hold("C1, C12"));
  output({"import", "Player.log", "--db", "whole.db"});
  CHECK(only_draft("ninthpick.db") == only_draft("whole.db"));
}

TEST_CASE_METHOD(Watched, "an Arena draft is the same whether it or its cards came first") {
  write("Player.log", arena_lines::human_log() + arena_lines::deck(12, 2, 1));
  output({"import", "Player.log"});
  CHECK(only_draft("ninthpick.db").at("set") == "TST");
  fill_catalogue();
  output({"import", "Player.log", "--db", "later.db"});
  CHECK(only_draft("ninthpick.db") == only_draft("later.db"));
}
