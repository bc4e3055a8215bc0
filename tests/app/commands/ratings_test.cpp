#include <SQLiteCpp/Database.h>
#include <nlohmann/json.hpp>

#include "app/demo/invented/bot_league.hpp"
#include "app/demo/set_file.hpp"
#include "core/decks/deck_colors.hpp"
#include "reports/drafts/mtgo_log.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/logs.hpp"
#include "tests/support/sandbox.hpp"

using namespace ninthpick;
using namespace ninthpick::test;
using nlohmann::json;

namespace {

/// 120 drafts by as many people, and 120 by one who loves a weak common.
struct Crowd : Sandbox {
  InventedSet set = invent_set(1);
  std::string loved;

  Crowd() {
    const auto weak = std::ranges::min_element(set.cards, {}, [](const InventedCard& card) {
      return card.rarity() == Rarity::common ? std::abs(card.strength + 1) : 99;
    });
    loved = weak->card.name;
    output({"cards", "import", write("set.json", write_set_file(set)).string()});
    const BotLeague league(
        set,
        {.shifts = {{.card = static_cast<std::size_t>(weak - set.cards.begin()), .amount = 4, .seat = 1}}});
    std::string others;
    std::string mine;
    for (std::size_t pod = 0; pod < 120; ++pod) {
      others += write_mtgo_log(league.pod(pod)[4]);
      mine += write_mtgo_log(league.pod(pod + 120)[0]);
    }
    write("mine.txt", mine);
    output({"import", write("others.txt", others).string()});
  }

  [[nodiscard]] json rate(std::vector<std::string> arguments = {}) const {
    arguments.insert(arguments.begin(), {"rate", "--json"});
    return json::parse(output(arguments));
  }

  [[nodiscard]] json loved_in(const json& table) const {
    return *std::ranges::find(table["cards"], json(loved), [](const json& card) { return card["name"]; });
  }
};

}  // namespace

TEST_CASE_METHOD(
    Crowd, "the default table is by rating, centred, with intervals, and is kept until the drafts change") {
  const json table = rate();
  CHECK(table["by"] == "rating");
  double sum = 0;
  double last = 99;
  int rank = 0;
  for (const json& card : table["cards"]) {
    if (card["rating"].is_null()) continue;
    const double rating = card["rating"];
    CHECK((rating <= last && card["rating_low"] < rating && rating < card["rating_high"]));
    ++rank;
    CHECK((card["rank_best"] <= rank && rank <= card["rank_worst"]));
    sum += last = rating;
  }
  CHECK(rank > 240);
  CHECK(sum == Approx(0).margin(1e-6));

  const auto cached = [&] {
    return SQLite::Database(path("ninthpick.db").string()).execAndGet("SELECT count(*) FROM cache").getInt();
  };
  CHECK(cached() == 2);
  CHECK((rate() == table));
  // Drafts of another set leave these fits as they are, and one more of this set asks for new ones.
  output({"import", "--cube", "Other", write("other.txt", invented_log(900)).string()});
  output({"rate", "--set", table["set"]});
  CHECK(cached() == 2);
  output({"drafts", "remove", invented_draft(900).id});
  output({"import", "mine.txt"});
  CHECK(rate()["drafts"] == 240);
  CHECK(cached() == 4);

  SQLite::Database(path("ninthpick.db").string(), SQLite::OPEN_READWRITE)
      .exec("UPDATE cache SET value = substr(value, 1, 999)");
  CHECK(rate()["drafts"] == 240);
}

TEST_CASE_METHOD(Crowd, "one contributor's bias shows under --mine, and --cap-drafter undoes it") {
  const double fair = loved_in(rate())["rating"];
  output({"import", "mine.txt", "--mine"});
  CHECK(loved_in(rate())["rating"].get<double>() > fair + 2);
  const json capped = rate({"--cap-drafter"});
  CHECK(capped["drafts"] == 123);
  CHECK(loved_in(capped)["rating"].get<double>() == Approx(fair).margin(0.5));
  CHECK(rate({"--cap-drafter", "20", "--by", "score"})["drafts"] == 140);

  const json mine = rate({"--mine"});
  CHECK(mine["drafts"] == 120);
  CHECK(mine["crowd_drafts"] == 120);
  CHECK(loved_in(mine)["crowd_rating"].get<double>() == Approx(fair));
  CHECK(loved_in(mine)["difference_low"] > 1);
  CHECK(std::ranges::count_if(mine["cards"], [](const json& card) { return card["difference_low"] > 0; }) <
        13);
}

TEST_CASE_METHOD(Crowd, "--pair puts that pair's cards on top") {
  const json table = rate({"--pair", "ug", "--top", "20"});
  CHECK(table["pair"]["colors"] == "UG");
  CHECK(table["pair"]["picks"] > 50);
  const MemoryLookup cards = set.lookup();
  CHECK(std::ranges::count_if(table["cards"], [&](const json& card) {
          return playable_in(*cards.find(card["name"].get<std::string>()), *Colors::parse("UG"));
        }) >= 18);
  CHECK(run({"rate", "--pair", "W"}).status == 2);
  CHECK(run({"rate", "--pair", "WU", "--by", "score"}).status == 2);
}

TEST_CASE_METHOD(Crowd, "tier lists have the shapes that their tools load") {
  const json best = rate()["cards"][0];
  output({"rate", "--tier-list", "mtga-draft", "-o", "Tier/"});
  const auto file = std::filesystem::directory_iterator(path("Tier"))->path().filename().string();
  CHECK((file.starts_with("Tier_" + set.info.code + "_") && file.ends_with(".txt")));
  const json list = json::parse(read("Tier/" + file));
  CHECK(list["meta"]["version"] == 3);
  CHECK(list["meta"]["set"] == set.info.code);
  CHECK(list["ratings"].size() > 240);
  CHECK(std::ranges::all_of(list["ratings"],
                            [](const json& card) { return card["rating"].get<std::string>().size() == 2; }));

  const std::string forge = output({"rate", "--tier-list", "forge"});
  CHECK_THAT(forge, mentions("\n#1|" + best["name"].get<std::string>() + "|") &&
                        mentions("|C|" + set.info.code + "\n") && !mentions("\n\n"));
}
