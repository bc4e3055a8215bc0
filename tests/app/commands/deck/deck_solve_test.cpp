#include <nlohmann/json.hpp>

#include "reports/duels/solve_report.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/duel_boards.hpp"
#include "tests/support/sandbox.hpp"

namespace ninthpick {
namespace {

using nlohmann::json;

/// Every deal here is solved at once, so the budget never ends one.
struct SolvedDecks : test::Sandbox {
  SolvedDecks() {
    write("birds.txt", "20 Wastes\n17 Bird | {3} | 4/4\n3 Study | {1} | draw 2\n");
    write("lands.txt", "40 Wastes\n");
  }

  [[nodiscard]] std::string solve(std::vector<std::string> words) const {
    words.insert(words.begin(), {"deck", "solve", "--seconds", "1000"});
    return output(words);
  }
};

TEST_CASE("deck solve tells a deal for the first deck, in either seat") {
  const SolvedDecks box;
  const json won = json::parse(box.solve({"birds.txt", "lands.txt", "--mulligan", "none", "--json"}));
  const json& deal = won["deals"][0];
  CHECK(won["model"] == "solve");
  CHECK(deal["outcome"] == "win");
  CHECK(deal["cannot_lose"] == true);
  CHECK(deal["cannot_win"] == false);
  CHECK(deal["ending"] == "damage");
  CHECK(deal["trace"][0]["steps"][1]["cards"] == json(std::vector<std::string>(7, "Wastes")));
  CHECK(deal["trace"][1]["player"] == "A");
  CHECK(deal["trace"].back()["turn"] == deal["won_by_turn"]);
  CHECK(deal["trace"].back()["life"]["A"] == 20);
  CHECK(deal["trace"].back()["life"]["B"] <= 0);
  CHECK(won["decks"][0]["modelled"]["in_full"] == 17);
  CHECK(won["decks"][0]["modelled"]["not_at_all"] == 3);

  const json lost =
      json::parse(box.solve({"lands.txt", "birds.txt", "--draw", "--mulligan", "none", "--json"}));
  CHECK(lost["seat"] == "draw");
  CHECK(lost["deals"][0]["outcome"] == "loss");
  CHECK(lost["deals"][0]["won_by_turn"] == deal["won_by_turn"]);
  CHECK(lost["deals"][0]["trace"][0]["steps"][0]["cards"] == deal["trace"][0]["steps"][0]["cards"]);

  CHECK_THAT(box.solve({"lands.txt", "--markdown"}), mentions("drawn here, by the size of a library"));
}

TEST_CASE("deck solve sums up several deals, and refuses bad options") {
  const SolvedDecks box;
  const json many =
      json::parse(box.solve({"birds.txt", "lands.txt", "--deals", "3", "--seed", "5", "--json"}));
  CHECK(many["summary"] == json{{"deals", 3}, {"solved", 3}, {"wins", 3}, {"losses", 0}, {"draws", 0}});
  const json last = json::parse(box.solve({"birds.txt", "lands.txt", "--seed", "7", "--json"}));
  CHECK(many["deals"][2]["steps"] == last["deals"][0]["steps"]);
  CHECK(many["deals"][2]["seed"] == 7);
  CHECK_THAT(box.solve({"lands.txt", "--csv"}), mentions("\n1,draw,,true,true,"));
  CHECK_THAT(box.solve({"birds.txt", "lands.txt", "--draw", "--csv"}),
             mentions(",not_at_all,opponent_in_full,") && mentions(",17,0,3,0,0,0\n"));
  for (const char* option : {"--seconds", "--deals"})
    CHECK(box.run({"deck", "solve", "lands.txt", option, "0"}).status == 2);
  CHECK(box.run({"deck", "solve", "lands.txt", "missing.txt"}).status == 1);
}

TEST_CASE("deck solve deals the hands of a duel's first game, smoothed or not") {
  const SolvedDecks box;
  const auto hands_with = [&](const std::string& smoothing) {
    const json solved =
        json::parse(box.solve({"birds.txt", "lands.txt", "--seed", "2", "--smoothing", smoothing, "--json"}));
    const json traced = json::parse(box.output({"deck", "duel", "birds.txt", "lands.txt", "--seed", "2",
                                                "--smoothing", smoothing, "--trace", "--json"}));
    CHECK(solved["deals"][0]["trace"][0] == traced["trace"][0]);
    return traced["trace"][0];
  };
  CHECK(hands_with("none") != hands_with("arena"));
}

TEST_CASE("an unsolved deal is told as no more than was proved") {
  CHECK(proved_in_words({}, 0) == "nothing");
  CHECK(proved_in_words({.winless_plies = {18, 19}}, 0) == "no forced win for either by turn 9");
  CHECK(proved_in_words({.winless_plies = {18, 17}}, 1) ==
        "no forced win for A by turn 8, or for B by turn 9");
  const solve::Findings safe{.winless_plies = {20, 47}, .cannot_win = {false, true}};
  CHECK(proved_in_words(safe, 1) == "B cannot lose, and has no forced win by turn 10");
  const std::vector<TriedDeal> deals{{.seed = 4, .solution = {.findings = safe}}};
  const duel::DuelDeck deck(test::vanilla_deck());
  const auto models = solve::solver_models(deck);
  const json told = json::parse(solve_summary(
      {.decks = {&deck, &deck}, .models = {models, models}, .style = {OutputFormat::json}}, deals));
  CHECK(told["summary"]["solved"] == 0);
  CHECK(told["deals"][0]["outcome"] == nullptr);
  CHECK(told["deals"][0]["cannot_lose"] == true);
  CHECK(told["deals"][0]["no_win_by_turn"] == 10);
}

}  // namespace
}  // namespace ninthpick
