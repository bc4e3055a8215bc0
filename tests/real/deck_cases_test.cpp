#include "db/catalogue/catalogue.hpp"
#include "ingest/decks/deck_reader.hpp"
#include "ingest/decks/resolve_deck.hpp"
#include "reports/decks/deck_export.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/real_catalogue.hpp"

using namespace ninthpick;

namespace {

const CardLookup& every_real_card() {
  static const auto cards = open_catalogue(test::real_catalogue());
  return *cards;
}

Deck deck_case(const std::string& name) {
  return names_and_counts(read_deck_file(*open_file(test::shared("cases/decks/" + name)), every_real_card()));
}

Deck cube_case(const std::string& name) {
  return names_and_counts(read_cube_file(*open_file(test::shared("cases/decks/" + name)), every_real_card()));
}

std::string drafted_export(const std::string& set, const std::string& card, DeckFormat format) {
  std::vector<Problem> warnings;
  const DeckFile file = as_deck_file({.main = {{card, 1}}}, "draft", {.boosters = {set}});
  return export_deck(resolve_deck(file, every_real_card(), warnings), format, Language::english).text;
}

}  // namespace

TEST_CASE("other programs' deck files and cube lists are read") {
  const std::vector<DeckEntry> red{{"Mountain", 17}, {"Shock", 23}};
  for (const char* name : {"archidekt.txt", "cockatrice.cod", "forge.dck", "xmage.dck", "deck.csv"})
    CHECK(deck_case(name) == Deck{red, {{"Negate", 2}}});
  for (const char* name : {"lowercase-set.txt", "moxfield-tags.txt", "bracket-set.txt", "arena-language.txt"})
    CHECK(deck_case(name) == Deck{red, {}});
  CHECK(deck_case("attach.txt") == Deck{{{"Shock", 1}}, {{"Negate", 1}}});
  CHECK(deck_case("deck-excel-1col.csv").main.size() == 22);
  for (const char* name : {"deck-excel-2col.csv", "deck-excel-tab.txt"})
    CHECK(deck_case(name) == deck_case("deck-excel-1col.csv"));
  CHECK(cube_case("cube.csv").main.size() == 22);  // Three more are on its maybeboard.
  for (const char* name : {"cube-semicolons.csv", "cube-tabs.csv"})
    CHECK(cube_case(name) == cube_case("cube.csv"));
  CHECK(cube_case("list-side.dck") == Deck{{{"Shock", 1}}, {}});
}

TEST_CASE("real reprints are exported as they were drafted") {
  CHECK_THAT(drafted_export("SOI", "Inspiring Captain", DeckFormat::dek),
             mentions("<Cards CatID=\"59956\" "));
  CHECK(drafted_export("VOW", "Syncopate", DeckFormat::arena) == "Deck\n1 Syncopate (VOW) 83\n");
  CHECK(drafted_export("STX", "Shock", DeckFormat::arena) == "Deck\n1 Shock (STA) 44\n");
  CHECK(drafted_export("BLB", "Swords to Plowshares", DeckFormat::arena) ==
        "Deck\n1 Swords to Plowshares (SPG) 54\n");
  CHECK(drafted_export("AFR", "A-Acererak the Archlich", DeckFormat::arena) ==
        "Deck\n1 A-Acererak the Archlich (AFR) 87\n");
}
