#include "db/catalogue.hpp"

#include <atomic>
#include <thread>

#include "db/catalogue_writer.hpp"
#include "ingest/cards/card_data.hpp"
#include "tests/support/card_files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace ninthpick {
namespace {

using test::fen_set;
using test::hill_sets;
using test::scryfall_lines;

struct Shelf {
  test::Sandbox sandbox;
  std::filesystem::path file = sandbox.path("cards.db");

  /// One import for each text.
  std::unique_ptr<CardLookup> import(const std::vector<std::string>& texts) const {
    for (const auto& text : texts) {
      CatalogueWriter writer(file);
      read_card_data(*open_bytes("cards.json", text), writer);
      writer.commit();
    }
    return open_catalogue(file);
  }
};

std::string name_of(const std::optional<Card>& card) {
  return card ? card->name : "none";
}

TEST_CASE("the catalogue resolves names alike in whichever order it was filled") {
  const bool reversed = GENERATE(false, true);
  const Shelf shelf;
  const auto cards = shelf.import(reversed ? std::vector{scryfall_lines, hill_sets, fen_set}
                                           : std::vector{fen_set, hill_sets, scryfall_lines});
  const std::vector<std::pair<std::string, std::string>> spellings{{"AETHER newt", "Æther Newt"},
                                                                   {"霊気イモリ", "Æther Newt"},
                                                                   {"Newtzilla", "Æther Newt"},
                                                                   {"ebb/flow", "Ebb // Flow"},
                                                                   {"Flow", "Ebb // Flow"},
                                                                   {"干潮 // 満潮", "Ebb // Flow"},
                                                                   {"Hill Yak", "Hill Yak"},
                                                                   {"Fen Imp // Hill Yak", "Fen Imp"},
                                                                   {"沼の小悪魔", "Fen Imp"},
                                                                   {"Reed Giant", "Reed Giant"},
                                                                   {"Left Reed // Reed Giant", "Left Reed"},
                                                                   {"Wastes", "Wastes"},
                                                                   {"Jest", "Jest"},
                                                                   {"Odd One", "Odd One"},
                                                                   {"Newt", "none"},
                                                                   {"Molch", "none"},
                                                                   {"", "none"}};
  for (const auto& [spelling, name] : spellings) CHECK(name_of(cards->find(spelling)) == name);
  CHECK(name_of(cards->find_by_arena_id(70)) == "Æther Newt");
  CHECK(name_of(cards->find_by_arena_id(72)) == "Fen Imp");
  CHECK(name_of(cards->find_by_arena_id(1)) == "none");
  CHECK(cards->suggest("hil yak") == "Hill Yak");
  CHECK(cards->suggest("left") == "Left Reed");
  CHECK_FALSE(cards->suggest("zzzzzzzz"));

  // Neither the token, the joke nor the reversible printing has changed the card.
  const Card newt = cards->find("Aether Newt").value();
  CHECK(newt.faces == std::vector{CardFace{"Æther Newt", "{1}{U}", "Creature — Newt", "Flash", "1", "3", "",
                                           Colors(Color::blue), "霊気イモリ", "クリーチャー", "瞬速"}});
  REQUIRE(newt.printings.size() == 3);
  CHECK(newt.printings[0] == Printing{"FEN", "1", Rarity::common, "s-newt", "s-newt-ja", 70, 900});
  CHECK(cards->find("Hill Yak").value().printings.size() == 2);
  CHECK(cards->find("森").value().printings == std::vector{Printing{"FEN", "5", Rarity::basic}});

  const Card split = cards->find("Ebb").value();
  CHECK(split.mana_cost() == "{U} // {G}");
  CHECK(split.colors.letters() == "UG");
  CHECK(split.name_ja == "干潮 // 満潮");

  // Each source knows a part of this one.
  const Card imp = cards->find("Fen Imp").value();
  CHECK(imp.double_faced());
  CHECK(imp.mana_cost() == "{B}");
  CHECK(imp.colors.letters() == "B");
  CHECK(imp.printings == std::vector{Printing{"FEN", "3", Rarity::mythic, "s-imp", "s-imp-ja", {}, 903}});
}

TEST_CASE("booster odds leave out foil layouts and reach into other sets") {
  const Shelf shelf;
  const bool guest_first = GENERATE(false, true);
  const auto cards =
      shelf.import(guest_first ? std::vector{hill_sets, fen_set} : std::vector{fen_set, hill_sets});
  const auto odds = cards->booster_odds("fen", Platform::paper);
  REQUIRE(odds.size() == 3);
  // Nine commons on average, in two equal shares; the guest slot is in 3 of 4 packs and half known.
  CHECK(odds[0].name == "Ebb // Flow");
  CHECK(odds[0].copies == Approx(4.5));
  CHECK(odds[1].name == "Hill Yak");
  CHECK(odds[1].rarity == Rarity::rare);
  CHECK(odds[1].copies == Approx(0.375));
  CHECK(odds[2].copies == Approx(4.5));
  CHECK(cards->booster_odds("FEN", Platform::arena).at(0).copies == Approx(2));
  CHECK(cards->booster_odds("HIL", Platform::arena).empty());
  CHECK(cards->names_in_set("FEN") == std::vector<std::string>{"A-Æther Newt", "Ebb // Flow", "Fen Imp",
                                                               "Forest", "Hill Yak", "Left Reed",
                                                               "Reed Giant", "Æther Newt"});
  const auto sets = cards->sets();
  REQUIRE(sets.size() == 3);
  CHECK(sets[0].mtgo_code == "FN");
  CHECK(sets[0].has_booster);
  CHECK_FALSE(sets[1].has_booster);
}

TEST_CASE("the catalogue's version follows its contents, and an open one keeps its view") {
  const Shelf shelf;
  const auto first = shelf.import({fen_set});
  CHECK_FALSE(first->empty());
  CHECK(shelf.import({fen_set})->version() == first->version());
  CHECK(shelf.import({hill_sets})->version() != first->version());

  std::atomic<int> right = 0;
  {
    std::vector<std::jthread> threads(4);
    for (auto& thread : threads) {
      thread = std::jthread([&] {
        for (int i = 0; i < 200; ++i) right += name_of(first->find("Hill Yak")) == "Fen Imp" ? 1 : 0;
      });
    }
  }
  CHECK(right == 800);
}

TEST_CASE("a custom card fills a gap until the real one comes") {
  const Shelf shelf;
  const Card custom{.name = "Hill Yak", .faces = {{.name = "Hill Yak", .text = "A guess."}}};
  {
    CatalogueWriter writer(shelf.file);
    CHECK(writer.add_missing(custom));
    CHECK_FALSE(writer.add_missing({.name = "HILL YAK"}));
    CHECK_FALSE(writer.add_missing({.name = "Island"}));
    CHECK(writer.commit().cards_added == 1);
  }
  CHECK(open_catalogue(shelf.file)->find("hill yak") == custom);
  CHECK(shelf.import({hill_sets})->find("hill yak").value().faces.at(0).text.empty());
}

}  // namespace
}  // namespace ninthpick
