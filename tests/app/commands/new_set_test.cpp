// A set whose card data is still thin, or whose cards have other names online.
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/logs.hpp"
#include "tests/support/sandbox.hpp"

namespace ninthpick {
namespace {

constexpr int cards_in_new_set = 60;

/// A whole MTGO log that names no set. Its cards are `prefix` and a number from 100.
std::string log_of_numbered_cards(const std::string& prefix) {
  std::string log = "Event #: 1\nTime:    1/20/2026 1:00:00 PM\nPlayers:\n--> me\n\n";
  for (int pack = 1; pack <= 3; ++pack) {
    for (int pick = 1; pick <= 15; ++pick) {
      log += fmt::format("Pack {} pick {}:\n", pack, pick);
      for (int card = pick; card <= 15; ++card) {
        log +=
            fmt::format("{} {} {}\n", card == pick ? "-->" : "   ", prefix, 100 + 15 * (pack - 1) + card - 1);
      }
      log += '\n';
    }
  }
  return log;
}

/// PAP has "Hero 100" and so on, which NET prints as "Weaver 100".
std::string twin_sets() {
  nlohmann::json data;
  for (const std::string code : {"NET", "PAP"}) {
    for (int number = 100; number < 100 + cards_in_new_set; ++number) {
      nlohmann::json card{
          {"name", fmt::format("Hero {}", number)},
          {"number", std::to_string(number)},
          {"rarity", "common"},
          {"manaCost", "{1}{G}"},
          {"manaValue", 2},
          {"type", "Creature"},
          {"power", "2"},
          {"toughness", "2"},
          {"identifiers", {{"mtgArenaId", std::to_string(number + (code == "NET" ? 0 : 500))}}}};
      if (code == "NET") card["printedName"] = fmt::format("Weaver {}", number);
      data[code]["cards"].push_back(card);
    }
  }
  return nlohmann::json{{"data", data}}.dump();
}

nlohmann::json first_draft_in(const test::Sandbox& sandbox) {
  const auto list = nlohmann::json::parse(sandbox.output({"drafts", "--json"}));
  return (list.is_array() ? list : list.at("drafts")).at(0);
}

/// Which of the two kinds of name the text has.
std::set<std::string> kinds_of_name_in(const std::string& text) {
  std::set<std::string> kinds;
  for (const std::string kind : {"Hero", "Weaver"}) {
    if (text.find(kind + " 1") != std::string::npos) kinds.insert(kind);
  }
  return kinds;
}

TEST_CASE("a draft shows and exports its cards under the names that its set printed") {
  const auto [written, given_set, set, shown] =
      GENERATE(table<std::string, std::string, std::string, std::string>(
          {{"Hero", "NET", "NET", "Weaver"}, {"Weaver", "", "NET", "Weaver"}, {"Hero", "", "PAP", "Hero"}}));
  const test::Sandbox sandbox;
  REQUIRE(sandbox.run({"cards", "import", "-"}, twin_sets()).status == 0);
  sandbox.write("log.txt", log_of_numbered_cards(written));
  std::vector<std::string> import{"import", "log.txt"};
  if (!given_set.empty()) import.insert(import.end(), {"--set", given_set});
  sandbox.output(import);
  const nlohmann::json draft = first_draft_in(sandbox);
  CHECK(draft.at("set") == set);
  const std::string id = draft.at("id");

  const std::string deck = sandbox.output({"deck", "export", id, "--format", "arena"});
  CHECK(test::replaced(
            deck, fmt::format(R"(^(Deck|Sideboard|\d+ Forest|1 {} 1\d\d \({}\) 1\d\d|)\n)", shown, set), "")
            .empty());
  sandbox.write("deck.txt", sandbox.output({"deck", "export", id, "--format", "mtgo"}));
  // The second "rate" reads the stored table.
  for (const auto& command :
       std::vector<std::vector<std::string>>{{"rate", "--json"},
                                             {"rate", "--csv"},
                                             {"drafts", "show", id},
                                             {"replay", id, "-o", "-"},
                                             {"deck", "export", "deck.txt", "--format", "arena"}}) {
    CAPTURE(command, written, given_set);
    CHECK(kinds_of_name_in(sandbox.output(command)) == std::set{shown});
  }
}

TEST_CASE("17Lands' list names a stored draft's cards and places it, but makes no deck") {
  const test::Sandbox sandbox;
  REQUIRE(sandbox.run({"import", "-"}, log_of_numbered_cards("Arena card")).status == 0);
  std::string list = "id,expansion,name,rarity,color_identity,mana_value,types,is_booster\n";
  for (int id = 100; id < 100 + cards_in_new_set; ++id)
    list += fmt::format("{0},NET,Weaver {0},common,G,2,Creature - Spider,True\n", id);
  CHECK(sandbox.run({"cards", "import", "-"}, list).out ==
        "Read 60 printings from 1 file: 60 new cards.\nThe catalogue has 60 cards, with 60 printings in 1 "
        "set.\n");
  const nlohmann::json draft = first_draft_in(sandbox);
  CHECK(draft.at("set") == "NET");
  const auto shown = nlohmann::json::parse(sandbox.output({"drafts", "show", draft.at("id"), "--json"}));
  CHECK(shown.at("picks").at(0).at("picked") == nlohmann::json::array({"Weaver 100"}));
  CHECK(sandbox.run({"deck", "build", draft.at("id")}).status == 1);

  REQUIRE(sandbox.run({"cards", "import", "-"}, twin_sets()).status == 0);
  CHECK(kinds_of_name_in(sandbox.output({"deck", "build", draft.at("id")})) ==
        std::set<std::string>{"Weaver"});
}

}  // namespace
}  // namespace ninthpick
