#include <nlohmann/json.hpp>

#include "app/demo/invented/bot_league.hpp"
#include "app/demo/set_file.hpp"
#include "reports/drafts/mtgo_log.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/planted_pair.hpp"
#include "tests/support/sandbox.hpp"

using namespace ninthpick;
using namespace ninthpick::test;
using nlohmann::json;

namespace {

/// 301 drafts, of which one has no date. Halfway through, drafters come to love two commons. Two others go
/// together.
struct Season {
  InventedSet set = invent_set(1);
  std::vector<NameId> commons;  ///< The two loved, then the two that go together.
  std::vector<std::string> logs;

  Season() {
    LeagueOptions options{.first_day = std::chrono::year(2024) / 3 / 4};
    for (NameId i = 0; commons.size() < 4; ++i) {
      const InventedCard& card = set.cards.at(i);
      if (card.rarity() == Rarity::common && std::abs(card.strength) < 0.6) commons.push_back(i);
    }
    options.shifts = {{commons[0], 6, 14}, {commons[1], 4, 14}};
    Random random(1);
    const BotLeague league(set, options);
    for (std::size_t pod = 0; pod <= 300; ++pod) {
      Draft draft = league.pod(pod)[pod % 8];
      if (pod == 0) draft.time = {};
      plant_pair(draft, commons[2], commons[3], random);
      logs.push_back(write_mtgo_log(draft));
    }
  }

  [[nodiscard]] const Card& common(std::size_t i) const { return set.cards[commons[i]].card; }

  void import_into(const Sandbox& sandbox) const {
    sandbox.output({"cards", "import", sandbox.write("set.json", write_set_file(set)).string()});
    std::string text;
    for (const auto& log : logs) text += log;
    sandbox.output({"import", sandbox.write("logs.txt", text).string()});
  }
};

void check_trends(const Sandbox& sandbox, const Card& riser) {
  const json trends = json::parse(sandbox.output({"trends", "--json", "--seed", "7"}));
  CHECK(trends["drafts"] == 300);
  CHECK(trends["undated_drafts"] == 1);
  CHECK(trends["seed"] == 7);
  CHECK(trends["changes"].at(0)["name"] == riser.name);
  CHECK(trends["changes"][0]["from"] == "2024-03-18");
  CHECK(trends["changes"][0]["change_low"] > 3);
  CHECK(trends["periods"].size() == 4);
  CHECK(trends["cards"].size() > 200);
  CHECK(trends["cards"][0]["series"].size() == 4);

  const std::string table = sandbox.output(
      {"trends", "--between", "2024-03-25..", "2024-03-04..2024-03-10", "--top", "1", "--lang", "ja"});
  CHECK_THAT(table, mentions("Before: 2024-03-04 to 2024-03-10"));
  CHECK_THAT(table, mentions("Left out 1 draft with no date and "));
  CHECK_THAT(table, mentions("2 changed by more than noise; showing 1."));
  CHECK_THAT(table, mentions(riser.name_ja));
  CHECK_THAT(sandbox.output({"trends", "--card", riser.name_ja, "--markdown"}),
             mentions("It rose from 2024-03-18"));
}

void check_pairs(const Sandbox& sandbox, const Card& card, const Card& partner) {
  const json pairs = json::parse(sandbox.output({"pairs", "--json", "--card", card.name}));
  CHECK(pairs["drafts"] == 301);
  const json& best = pairs["pairs"].at(0);
  CHECK(best["kind"] == "taken_together");
  CHECK(best["name"] == card.name);
  CHECK(best["partner_name"] == partner.name);
  CHECK(best["difference_low"] > 0);
  CHECK_THAT(sandbox.output({"pairs", "--card", card.name_ja, "--lang", "ja", "--markdown"}),
             mentions(partner.name_ja));
}

}  // namespace

TEST_CASE("trends and pairs find what was planted, whatever the order of import and the threads") {
  Season season;
  const Sandbox sandbox;
  season.import_into(sandbox);
  check_trends(sandbox, season.common(0));
  check_pairs(sandbox, season.common(2), season.common(3));

  const Sandbox reversed;
  std::ranges::reverse(season.logs);
  season.import_into(reversed);
  for (const std::string command : {"trends", "pairs"}) {
    const bool same = sandbox.output({command, "--json", "--threads", "1"}) ==
                      reversed.output({command, "--json", "--threads", "3"});
    CHECK(same);
  }
}
