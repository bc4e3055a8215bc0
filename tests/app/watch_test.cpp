#include <nlohmann/json.hpp>

#include <chrono>
#include <csignal>
#include <fstream>
#include <thread>

#include "app/import/log_followers.hpp"
#include "tests/support/arena_lines.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

using namespace ninthpick;
using namespace ninthpick::test;
using namespace ninthpick::test::arena_lines;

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

  LogFollowers followers;
  MemoryLookup no_cards;
};

}  // namespace

TEST_CASE_METHOD(Watched, "a followed log gives a pick once its line is whole") {
  using Found = std::vector<std::string>;
  write("Player.log", human_log());
  CHECK(look() == Found{"a 2"});
  const std::string line = take(3, "5");
  append("Player.log", line.substr(0, 90));
  CHECK(look().empty());
  append("Player.log", line.substr(90, line.size() - 92));
  CHECK(look() == Found{"a 3"});
  append("Player.log", "\r\n[UnityCrossThreadLogger]a match goes on\n");
  CHECK(look().empty());
}

TEST_CASE_METHOD(Watched, "a followed log that is moved away or written anew loses no pick") {
  using Found = std::vector<std::string>;
  const std::string next = enter(premier) + take(1, "7", "b") + std::string(1000, '.') + "\n";
  write("Player.log", human_log());
  CHECK(look() == Found{"a 2"});
  append("Player.log", take(3, "5"));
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
    write("Player.log", take(1, "7", "c"));
    CHECK(look() == Found{"c 1"});
  }
}
