#include "core/cards/mana_cost.hpp"

#include <tuple>

#include "core/decks/deck_colors.hpp"
#include "tests/support/catch.hpp"

using namespace ninthpick;

TEST_CASE("a cost's mana value and colours are those of the Comprehensive Rules") {
  // The cost; its mana value, colours, number of X and first thing that is no symbol.
  using Row = std::tuple<std::string, int, std::string, int, std::string>;
  const std::vector<Row> rows{
      {"", 0, "", 0, ""},
      {"{0}", 0, "", 0, ""},
      {"{15}", 15, "", 0, ""},
      {" {1} {g}{G} ", 3, "G", 0, ""},
      {"{1}{W/U}{W/U}", 3, "WU", 0, ""},
      {"{2/B}{2/B}{2/B}", 6, "B", 0, ""},
      {"{C/W}{C/U}", 2, "WU", 0, ""},
      {"{1}{B/P}{B/P}", 3, "B", 0, ""},
      {"{2}{G}{G/U/P}{U}", 5, "UG", 0, ""},
      {"{8}{C/P}", 9, "", 0, ""},
      {"{X}{X}{R}", 1, "R", 2, ""},
      {"{X}{Y}{Z}{R}{R}", 2, "R", 3, ""},
      {"{3}{C}{S}", 5, "", 0, ""},
      {"{1}{R} // {1}{U}", 4, "UR", 0, ""},
      {"{1000000}", 1'000'000, "", 0, ""},
      {"{1000000}{2147483647}", 1'000'000, "", 0, "{2147483647}"},
      {"{HW}{1}{T}", 1, "", 0, "{HW}"},
      {"2WW", 0, "", 0, "2WW"},
  };
  for (const Row& row : rows) {
    const std::string& text = std::get<0>(row);
    CAPTURE(text);
    const ManaCost cost(text);
    CHECK(Row(text, cost.mana_value, cost.colors().letters(), cost.x_count, cost.unread) == row);
  }
  for (const std::string text : {"{}", "{", "{P}", "{/P}", "{-1}", "{S/W}", "{S/P}", "{3/W}", "{W/2}",
                                 "{2/W/P}", "{W/U/B}", "{WU}", "{W"})
    CHECK(ManaCost(text).unread == text);
}

TEST_CASE("a symbol says each thing that pays it") {
  const std::vector<ManaSymbol> symbols{{0, 3},           {3},        {16, 2}, {4, {}, true}, {18, {}, true},
                                        {colorless_mana}, {snow_mana}};
  CHECK(ManaCost("{X}{3}{W/U}{2/G}{B/P}{G/U/P}{C}{S}").symbols == symbols);
}

TEST_CASE("a deck plays the cards whose costs it can pay at no great loss") {
  const auto plays = [](std::string_view deck, const std::vector<std::string>& costs) {
    Card card{.layout = costs.size() > 1 ? "split" : "normal"};
    for (const std::string& cost : costs) card.faces.push_back({.mana_cost = cost});
    return playable_in(card, Colors::parse(deck).value());
  };
  CHECK(plays("UG", {"{1}{W/U}"}));
  CHECK_FALSE(plays("RG", {"{1}{W/U}"}));
  CHECK(plays("RG", {"{1}{B/P}{B/P}"}));
  CHECK_FALSE(plays("RG", {"{2}{G}{G/U/P}{U}"}));
  CHECK(plays("WB", {"{2/W}{2/B}{2/G}"}));
  CHECK_FALSE(plays("WU", {"{2/W}{2/B}{2/G}"}));
  CHECK(plays("UG", {"{1}{R}", "{1}{U}"}));
  CHECK_FALSE(plays("WG", {"{1}{R}", "{1}{U}"}));
}
