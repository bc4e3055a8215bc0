#include "db/catalogue/catalogue.hpp"

#include <atomic>
#include <thread>

#include "core/cards/card_facts.hpp"
#include "db/catalogue/catalogue_writer.hpp"
#include "ingest/cards/arena_list.hpp"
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
      const auto input = open_bytes("cards", text);
      looks_like_arena_list(*input) ? read_arena_list(*input, writer) : read_card_data(*input, writer);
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

TEST_CASE("the cards that logs carried come back when the catalogue is built again") {
  const Shelf shelf;
  const Card carried{.name = "Moss Ogre",
                     .faces = {{.name = "Moss Ogre", .mana_cost = "{G}"}},
                     .printings = {{.set = "OWN", .number = "4", .rarity = Rarity::rare}}};
  {
    CatalogueWriter writer(shelf.file);
    CHECK(writer.add_missing(carried));
    writer.commit();
  }
  remove(shelf.file);
  CHECK(shelf.import({hill_sets})->find("moss ogre") == carried);
}

const std::string arena_list =
    "id,expansion,name,rarity,color_identity,mana_value,types,is_booster\n"
    "70,FEN,Newt of Arena,rare,R,9,Sorcery,True\n"
    "80,FEN,Ebb /// Flow,rare,UG,2,Instant,True\n"
    "81,FEN,Flow,rare,G,1,Sorcery,False\n"
    "90,NEW,Aether Newt,uncommon,U,2,Creature - Newt,True\n"
    "91,NEW,\"Ulm, the Late\",mythic,BG,5,Legendary Creature - Elf,True\n"
    "92,NEW,Ulm's Back,mythic,BG,5,Land,False\n"
    "93,NEW,Elf,token,G,0,Creature - Elf,False\n"
    "94,NEW,Island,basic,U,0,Basic Land - Island,True\n"
    "95,Y30,A-Fen Imp,rare,B,1,Creature - Imp,False\n";

TEST_CASE("17Lands' list fills gaps and displaces nothing, whichever came first") {
  const Shelf plain;
  const auto rich = plain.import({fen_set});
  const Shelf shelf;
  const auto cards = shelf.import(GENERATE(false, true) ? std::vector{arena_list, fen_set}
                                                        : std::vector{fen_set, arena_list});

  Card newt = rich->find("Aether Newt").value();
  newt.printings.push_back({.set = "NEW", .rarity = Rarity::uncommon, .arena_id = 90});
  CHECK(cards->find_by_arena_id(70) == newt);
  CHECK(cards->find("Arena card 90") == newt);
  CHECK(cards->find("Newt of Arena") == newt);
  Card split = rich->find("Ebb").value();
  split.printings.at(0).arena_id = 80;
  CHECK(cards->find_by_arena_id(80) == split);
  CHECK(cards->find_by_arena_id(81) == split);
  CHECK(name_of(cards->find_by_arena_id(93)) == "none");
  CHECK(name_of(cards->find_by_arena_id(95)) == "Fen Imp");
  CHECK(cards->find_by_arena_id(94).value().faces == rich->find("Island").value().faces);

  const Colors golgari = Colors::parse("BG").value();
  CHECK(cards->find("Arena card 91") ==
        Card{.name = "Ulm, the Late",
             .layout = "normal",
             .mana_value = 5,
             .colors = golgari,
             .color_identity = golgari,
             .faces = {{.name = "Ulm, the Late", .type_line = "Legendary Creature — Elf", .colors = golgari}},
             .printings = {{.set = "NEW", .rarity = Rarity::mythic, .arena_id = 91}},
             .outline = true});
  CHECK(cards->names_in_set("NEW") == std::vector<std::string>{"Island", "Ulm, the Late", "Æther Newt"});
  CHECK(cards->names_in_set("FEN") == rich->names_in_set("FEN"));
  CHECK(shelf.import({arena_list, fen_set})->version() == cards->version());

  const auto later = shelf.import({R"({"data": {"code": "NEW", "name": "News", "cards": [
    {"name": "Ulm, the Late // Ulm's Back", "faceName": "Ulm, the Late", "side": "a", "layout": "transform",
     "number": "7", "manaCost": "{4}{B}"}]}})"});
  const Card ulm = later->find_by_arena_id(92).value();
  CHECK(ulm.has_rules());
  CHECK(ulm.mana_cost() == "{4}{B}");
  CHECK(ulm.printings == std::vector<Printing>{{.set = "NEW", .number = "7", .arena_id = 91}});
}

TEST_CASE("17Lands' list is read as a spreadsheet saves it, and its bad rows are counted") {
  const Shelf shelf;
  CatalogueWriter writer(shelf.file);
  const auto input = open_bytes("a.csv",
                                "\xEF\xBB\xBFsep=;\r\nName;ID;Expansion\r\nUlm, the Late;91;dar\r\n;;\r\n"
                                "Elk;x;NEW\r\nCut;9");
  REQUIRE(looks_like_arena_list(*input));
  CHECK(read_arena_list(*input, writer).warnings ==
        std::vector<Problem>{{"a.csv", 5,
                              "passed over 2 rows without an id, a name or the header's 3 cells, of which "
                              "this is the first"}});
  writer.commit();
  CHECK(open_catalogue(shelf.file)->names_in_set("DOM") == std::vector<std::string>{"Ulm, the Late"});
}

TEST_CASE("a printing's own name finds the card, and shows in that set alone") {
  const std::string mtgjson = R"({"data": {"code": "WEB", "cards": [
    {"name": "Fen Imp // Hill Yak", "faceName": "Fen Imp", "facePrintedName": "Web Imp", "side": "a",
     "layout": "transform", "number": "3", "identifiers": {"mtgArenaId": "500"}},
    {"name": "Fen Imp // Hill Yak", "faceName": "Hill Yak", "printedName": "Web Imp // Web Yak", "side": "b",
     "layout": "transform", "number": "3"},
    {"name": "Æther Newt", "printedName": "Molch", "language": "German", "number": "1"}]}})";
  const std::string scryfall =
      R"({"object":"card","lang":"en","name":"Fen Imp // Hill Yak","layout":"transform",
    "set":"web","collector_number":"3","arena_id":500,
    "card_faces":[{"name":"Fen Imp","printed_name":"Web Imp"},{"name":"Hill Yak","printed_name":"Web Yak"}]})";
  const Shelf shelf;
  const auto cards = shelf.import({GENERATE(false, true) ? mtgjson : scryfall, fen_set});
  const auto shown = [&](const std::string& name, const std::vector<std::string>& sets) {
    return as_printed_in(cards->find(name).value(), sets).name_in(Language::english);
  };
  for (const char* name : {"Fen Imp", "web imp", "Web Yak", "Web Imp // Web Yak", "Arena card 500"}) {
    CHECK(name_of(cards->find(name)) == "Fen Imp");
    CHECK(shown(name, {"WEB"}) == "Web Imp");
    CHECK(shown(name, {"FEN"}) == "Fen Imp");
    CHECK(shown(name, {}) == (name == std::string("Fen Imp") ? "Fen Imp" : "Web Imp"));
  }
  CHECK(cards->find("Web Imp").value().faces.at(1).printed_name == "Web Yak");
  CHECK(shown("Aether Newt", {"WEB"}) == "Æther Newt");
}

TEST_CASE("an image that Scryfall calls a placeholder is left out until it is scanned") {
  const auto status = [](const std::string& id, const std::string& language, const std::string& word) {
    return R"({"object":"card","name":"Æther Newt","set":"fen","collector_number":"1","id":")" + id +
           R"(","lang":")" + language + R"(","image_status":")" + word + "\"}\n";
  };
  const std::string blanks = status("s-newt", "en", "missing") + status("s-newt-ja", "ja", "placeholder");
  const Shelf shelf;
  const Card newt =
      shelf.import(GENERATE(false, true) ? std::vector{blanks, fen_set} : std::vector{fen_set, blanks})
          ->find("Aether Newt")
          .value();
  const auto regular = std::ranges::find(newt.printings, "1", &Printing::number);
  REQUIRE(regular != newt.printings.end());
  CHECK(*regular == Printing{"FEN", "1", Rarity::common, "", "", 70, 900});
  CHECK(pictured(newt, *regular).scryfall_id == "s-showcase");
  CHECK(shelf.import({status("s-newt", "en", "lowres")})->find("Aether Newt").value().printings.at(0) ==
        Printing{"FEN", "1", Rarity::common, "s-newt", "", 70, 900});
}

}  // namespace
}  // namespace ninthpick
