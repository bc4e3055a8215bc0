#include <re2/re2.h>

#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/packing.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/real_catalogue.hpp"

using namespace ninthpick::test;
namespace fs = std::filesystem;

TEST_CASE("the site of every MTGO log names no player, links to nothing missing, and has small replays") {
  const Sandbox box;
  copy_real_catalogue(box);
  box.output({"import", shared("data/mtgo").string()});
  box.output({"site", "-o", "site"});

  // The logs' players were renamed Player1, Player2 and so on.
  const RE2 player("Player ?\\d");
  const RE2 link(R"(((?:sets|drafts|decks|assets)/[a-z0-9/-]+\.(?:html|csv|js|css)))");
  REQUIRE(RE2::PartialMatch(read_file(shared("data/mtgo/2011-2016/ISD-ISD-ISD/3293804.log")), player));
  std::set<std::string> linked;
  std::vector<std::string> replays;
  for (const auto& entry : fs::recursive_directory_iterator(box.path("site"))) {
    if (!entry.is_regular_file() || entry.path().filename() == ".ninthpick-site") continue;
    const std::string bytes = read_file(entry.path());
    INFO(entry.path().string());
    REQUIRE_FALSE(RE2::PartialMatch(bytes, player));
    re2::StringPiece rest(bytes);
    for (std::string path; RE2::FindAndConsume(&rest, link, &path);) linked.insert(path);
    if (entry.path().parent_path().filename() == "drafts") replays.push_back(bytes);
  }
  CHECK(linked.size() > 5000);
  for (const std::string& path : linked) {
    INFO(path);
    REQUIRE(fs::exists(box.path("site/" + path)));
  }

  REQUIRE(replays.size() > 512);
  const std::string largest = *std::ranges::max_element(replays, {}, &std::string::size);
  CHECK(compressed(largest + box.read("site/assets/replay.js") + box.read("site/assets/replay.css")).size() <
        150'000);
  CHECK(box.read("site/sets/bfz/pick-order.csv") == box.output({"rate", "--set", "BFZ", "--csv"}));
}
