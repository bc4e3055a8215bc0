#include <nlohmann/json.hpp>

#include <algorithm>

#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/sandbox.hpp"

TEST_CASE("Wolf of Devil's Breach never came back at a table of eight") {
  const ninthpick::test::Sandbox box;
  box.output({"import", ninthpick::test::shared("data/mtgo/2011-2016/SOI-SOI-SOI").string()});
  const auto table = nlohmann::json::parse(box.output({"rate", "--set", "SOI", "--by", "score", "--json"}));
  CHECK(table["drafts"] == 95);
  CHECK(table["wheels"] == nlohmann::json{{"lap", 8}, {"drafts_left_out", 5}});
  const auto& cards = table["cards"];
  const auto wolf = std::find_if(cards.begin(), cards.end(),
                                 [](const auto& card) { return card["name"] == "Wolf of Devil's Breach"; });
  REQUIRE(wolf != cards.end());
  CHECK(wolf->at("wheel_rate") == 0.0);
}
