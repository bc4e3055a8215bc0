#include "core/cards/memory_lookup.hpp"
#include "ingest/decks/custom_card.hpp"
#include "ingest/decks/deck_reader.hpp"
#include "ingest/decks/resolve_deck.hpp"
#include "tests/support/catch.hpp"

using namespace ninthpick;

namespace {

DeckFile parsed(const std::string& text) {
  return read_deck_file(*open_bytes("deck", text), MemoryLookup());
}

/// "40+15", and "?" for each warning.
std::string sizes(const std::string& text) {
  const DeckFile file = parsed(text);
  int main = 0;
  int side = 0;
  for (const DeckLine& line : file.main) main += line.count;
  for (const DeckLine& line : file.sideboard) side += line.count;
  return std::to_string(main) + "+" + std::to_string(side) + std::string(file.warnings.size(), '?');
}

ResolvedDeck resolved(const std::string& text, const CardLookup& cards = MemoryLookup()) {
  std::vector<Problem> warnings;
  return resolve_deck(parsed(text), cards, warnings);
}

}  // namespace

TEST_CASE("a blank line starts the sideboard only after a whole deck, and a guess is told") {
  CHECK(sizes("23 A\n17 Island\n\n5 B\n") == "40+5");
  CHECK(sizes("\n\n4 A\n\n19 B\n\n17 Island\n") == "40+0");
  CHECK(sizes("15 A\n\n8 B\n\n17 Island\n\n5 C\n") == "40+5?");
  CHECK(sizes("42 A\n\n18 Island\n") == "60+0");
  CHECK(sizes("24 Island\n\n16 A\n\n20 B\n\n15 C\n") == "60+15?");
  CHECK(sizes("22 A\n17 Island\n\n12 B\n") == "39+12?");
  CHECK(sizes("30 A\n\n15 B\n") == "45+0?");
  CHECK(sizes("Creatures (23)\n23 A\n17 Island\n\n// Spells\n5 B\n") == "45+0");
  CHECK(sizes("Deck\n40 A\n\nDeck\n2 B\nSIDEBOARD:\n3 C\nMaybeboard\n9 D\n") == "42+3");
  CHECK(sizes("About\nName Elves\n\nCompanion\n1 C\n\nDeck\n40 A\n\nSideboard\n1 C\n") == "40+1");
}

TEST_CASE("custom cards and tags need no catalogue") {
  const ResolvedDeck deck = resolved(
      "5 Bear | {1}{G} | 2/2 trample #Beast\n4x Ball | {0} | search #basic #item  # a comment\n"
      "12 Starter | {0} #basic\nbear x2 #big\n17 Forest // mana\n");
  REQUIRE(deck.main.size() == 4);
  CHECK(deck.size() == 40);
  CHECK(deck.main[0].tags == std::vector<std::string>{"beast", "big"});
  CHECK(deck.main[0].card.faces[0].type_line == "Creature");
  CHECK(deck.main[0].card.faces[0].text == "Trample");
  CHECK(deck.main[1].tags == std::vector<std::string>{"item"});
  CHECK(deck.main[1].card.faces[0].text == "Search your library for #basic and put it into your hand.");
  CHECK(deck.main[2].card.faces[0].type_line.empty());

  CHECK(custom_card("A", "{X}{2/W}{g/p} | instant, draw 2").mana_value == 3);
  CHECK(custom_card("A", "land | tapped, add {W} or {U}").faces[0].text ==
        "A enters tapped.\n{T}: Add {W} or {U}.");
  CHECK(custom_card("A", "snow Forest").faces[0].type_line == "Snow Land — Forest");
  CHECK(custom_card("A", "{2} | artifact creature - Golem | 1/1 morph {1}").faces[0].type_line ==
        "Artifact Creature — Golem");
}

TEST_CASE("a line that cannot be read is refused with its place and a remedy") {
  CHECK_THROWS_WITH(parsed("\n2 A | {1} | 2/2 flyng"), mentions("deck:2: \"flyng\""));
  CHECK_THROWS_WITH(parsed("2 A | {1} | 2/2 flyng"), mentions("did you mean \"flying\"?"));
  CHECK_THROWS_WITH(parsed("2 A | {Q}"), mentions("no mana symbol"));
  CHECK_THROWS_WITH(parsed("2 A | 2/2"), mentions("has no cost"));
  CHECK_THROWS_WITH(parsed("2 A | {1} | land"), mentions("a land has no cost"));
  CHECK_THROWS_WITH(parsed("99999999999 A"), mentions("limit of 250"));
  CHECK_THROWS_WITH(parsed("-1 A"), mentions("negative"));
  CHECK_THROWS_WITH(resolved("A | {1}\nA | {2}"), mentions("defined otherwise on line 1"));
  CHECK_THROWS_WITH(resolved("4 Shock"), mentions("no card catalogue yet"));

  MemoryLookup cards;
  cards.add(custom_card("Marsh Newt", "{U} | 1/1"));
  CHECK_THROWS_WITH(resolved("1 Marsh Nwet\n2 Islnad\n", cards),
                    "deck:1: no card is named \"Marsh Nwet\"; did you mean \"Marsh Newt\"?\n"
                    "deck:2: no card is named \"Islnad\"; did you mean \"Island\"?");
}
