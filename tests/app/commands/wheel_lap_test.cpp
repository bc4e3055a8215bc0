// Wheel figures in a set whose drafts were at tables of two sizes.
#include <nlohmann/json.hpp>

#include <map>

#include "reports/drafts/mtgo_log.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/logs.hpp"
#include "tests/support/sandbox.hpp"

using namespace ninthpick;
using namespace ninthpick::test;

TEST_CASE("drafts at a small table change no wheel figure, and are said to be left out") {
  const Sandbox box;
  const auto rate = [&] { return nlohmann::json::parse(box.output({"rate", "--by", "score", "--json"})); };
  const auto wheel_rates = [](const nlohmann::json& table) {
    std::map<std::string, double> rates;
    for (const auto& card : table["cards"]) {
      if (!card["wheel_rate"].is_null()) rates[card["name"]] = card["wheel_rate"];
    }
    return rates;
  };
  for (std::size_t i = 0; i < 3; ++i) box.write("logs/" + std::to_string(i) + ".txt", invented_log(i));
  box.output({"import", "logs"});
  const auto before = rate();
  CHECK(before["wheels"] == nlohmann::json{{"lap", 8}, {"drafts_left_out", 0}});
  CHECK_THAT(box.output({"rate", "--by", "score"}), !mentions("Wheels are counted"));

  box.output({"import", box.write("small.txt", write_mtgo_log(invented_draft(40, 4), {})).string()});
  const auto after = rate();
  CHECK(after["drafts"] == 4);
  CHECK(after["wheels"] == nlohmann::json{{"lap", 8}, {"drafts_left_out", 1}});
  REQUIRE(wheel_rates(before).size() > 100);
  CHECK(wheel_rates(after) == wheel_rates(before));
  CHECK_THAT(
      box.output({"rate", "--by", "score"}),
      mentions("\nWheels are counted at tables of 8, which leaves out 1 draft at another size of table.\n"));
  CHECK(nlohmann::json::parse(box.output({"evaluate", "--json"}))["wheel"]["drafts_left_out"] == 1);

  const Run review = box.run({"review", "small.txt", "--json"});
  CHECK_THAT(review.err,
             mentions("note: the chances to wheel are for this draft's table of 4, and were learnt "
                      "at tables of 8\n"));
  // Its ninth pick's pack of seven does come back.
  CHECK(nlohmann::json::parse(review.out)["picks"][8]["cards"][0]["wheel"].is_number());
}
