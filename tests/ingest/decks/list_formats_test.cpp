#include <fmt/core.h>

#include "core/cards/memory_lookup.hpp"
#include "ingest/decks/custom_card.hpp"
#include "ingest/decks/deck_reader.hpp"
#include "ingest/decks/resolve_deck.hpp"
#include "tests/support/catch.hpp"

using namespace ninthpick;

namespace {

const CardLookup& listed_cards() {
  static const MemoryLookup cards = [] {
    MemoryLookup all;
    int number = 0;
    for (const char* name :
         {"Newt", "Ajani, Cat", "Veto", "Séance", "Dance", "Suit (Used)", "\"Run!\"", "Ramp", "A-Newt"}) {
      Card card = custom_card(name, "{R} | 1/1");
      card.printings = {{.set = "DOM", .number = card.name == "A-Newt" ? "A-1" : std::to_string(++number)}};
      all.add(std::move(card));
    }
    return all;
  }();
  return cards;
}

/// "2 Newt; 1 Opt / 1 Veto", and a line for each warning.
std::string summary(const DeckFile& file) {
  const Deck deck = names_and_counts(file);
  std::string text;
  for (const auto* board : {&deck.main, &deck.sideboard}) {
    std::vector<std::string> cards;
    for (const auto& [name, count] : *board) cards.push_back(fmt::format("{} {}", count, name));
    if (board == &deck.sideboard && !cards.empty()) text += " / ";
    text += join(cards, "; ");
  }
  for (const Problem& warning : file.warnings) text += '\n' + warning.describe();
  return text;
}

std::string as_deck(const std::string& text, const CardLookup& cards = listed_cards()) {
  return summary(read_deck_file(*open_bytes("list", text), cards));
}

ResolvedDeck resolve_text(const std::string& text) {
  std::vector<Problem> warnings;
  return resolve_deck(read_deck_file(*open_bytes("list", text), listed_cards()), listed_cards(), warnings);
}

std::string as_cube(const std::string& text) {
  return summary(read_cube_file(*open_bytes("list", text), listed_cards()));
}

}  // namespace

TEST_CASE("each program's file gives the same deck, and the same cube without its sideboard") {
  for (
      const char* text : {
          // Archidekt, without and with headings.
          "2x Newt (dom) 1 *F* [Burn,Creature] ^Have,#37d67a^\n3x Veto (plst) DOM-3 [Sideboard{noDeck}]\n"
          "1x Ajani, Cat (dom) 2 [Commander{top}]\n1x Dance (dom) 5 [Maybeboard{noDeck}{noPrice},Draw]\n"
          "1x Cat (tdom) 1 [Ideas{noDeck}]\n",
          "Maybeboard\n1x Dance (dom) 5\n\nRamp\n2x Newt (dom)\n\nSideboard\n3x Veto\n\nSorcery\n1x Ajani, "
          "Cat\n",
          // Moxfield, Deckstats and MTGGoldfish.
          "2 Newt (DOM) 1 *E* #Cheap Removal #!Mine\n1 Ajani, Cat (PDOM) 2★\n\nSIDEBOARD:\n3 Veto (DOM) 3\n",
          "//NAME: Mine\n//Main\n2 [DOM#1] Newt # good\n1 Ajani, Cat #!Commander\n\n//Sideboard\nSB: 3 [DOM] "
          "Veto\n\n"
          "//Maybeboard\n1 Dance\n",
          "2 Newt <showcase> [DOM] (F)\n1 Ajani, Cat <2> [PRM-PRE]\n\nSideboard\n3 Veto [DOM]\n",
          // Cockatrice, Forge and XMage.
          R"(<?xml version="1.0"?><cockatrice_deck version="1"><deckname>A</deckname><zone name="main">
              <card number="2" name="Newt" setShortName="DOM"/><card number="1" name="Ajani, Cat"/></zone>
              <zone name="side"><card number="3" name="Veto"/></zone>
              <zone name="tokens"><card number="1" name="Cat"/></zone></cockatrice_deck>)",
          "[metadata]\nName=A | B\nDeck Type=draft\n[Avatar]\n\n[Main]\n1 Newt+|DOM|1\n1 Newt+\n[Commander]\n"
          "1 Ajani, Cat|MPS_KLD|[2]\n[Sideboard]\n3 Veto|DOM\n[Planes]\n1 Naya|HOP\n",
          "NAME:Mine\nAUTHOR:Me\n2 [DOM:1] Newt\n1 [DOM:2*] Ajani, Cat\nSB: 3 [DOM:3] Veto\n"
          "LAYOUT MAIN:(1,1)(NONE,false,50)|([DOM:1],[DOM:1])\nLAYOUT SIDEBOARD:(0,0)(NONE,false,50)|\n",
          // CubeCobra's and MTGO's CSV.
          "name,CMC,board,maybeboard\nNewt,1,mainboard,false\nNewt,1,mainboard,false\n\"Ajani, "
          "Cat\",1,mainboard,false\n"
          "Dance,1,maybeboard,true\nVeto,1,sideboard,false\nVeto,1,sideboard,false\nVeto,1,sideboard,false\n",
          "Card Name,Quantity,ID #,Rarity,Set,Collector #,Premium,Sideboarded,Annotation\n"
          "\"Newt\",2,7,Common,DAR,1/269,No,No,0\n\"Ajani, "
          "Cat\",1,8,Rare,DAR,2/269,No,No,0\n\"Veto\",3,9,Rare,DAR,3/269,No,Yes,0\n",
          // Spreadsheets.
          "sep=;\nMy deck;;\nName;Mine;\n;;\nQty ;NAME;Maybeboard\n2,0;Newt;FALSCH\n;;\n1;Ajani, "
          "Cat;\n1;Dance;WAHR\nSideboard;;\n3;Veto;\n6;Total;\n",
          "Count,Name\n2,Newt\n1,Ajani, Cat\n,Sideboard\n3,Veto\n6,\n",
          "Card\n2 Newt\n1 Ajani, Cat\nSideboard\n3 Veto\n",
          "2 Newt,\n\"1 Ajani, Cat\",\nSideboard,\n3 Veto,\n",
          "```\n- ２ Newt\n- Ajani, Cat\n\n**Sideboard**\n\t3 Veto\nTotal: 6\n```\n",
          // Arena in Spanish and in French, where the number beats an English card's name.
          "Mazo\n2 Tritón (DAR) 1\n1 Ajani, gato (DAR) 2\n\nBanquillo\n3 Vetar (DAR) 3\n",
          "Deck\n2 Triton (DAR) 1\n1 Ajani, chat (DAR) 2\n\nRéserve\n3 Dance (DAR) 3\n",
      }) {
    CAPTURE(text);
    CHECK(as_deck(text) == "2 Newt; 1 Ajani, Cat / 3 Veto");
    CHECK(as_cube(text) == "2 Newt; 1 Ajani, Cat");
  }
}

TEST_CASE("a table needs no header") {
  for (const char* text :
       {"2,Newt\r\n1,\"Ajani, Cat\"\r\n", "2\tNewt\n1\t\"Ajani, Cat\"\n", "Newt;2\nAjani, Cat;1\n;\n",
        "2, Newt\n1, \"Ajani, Cat\"\n", "2.0,Newt,\n1.0,Ajani, Cat,\n", "2 Newt\n\"1 Ajani, Cat\"\n"}) {
    CAPTURE(text);
    CHECK(as_deck(text) == "2 Newt; 1 Ajani, Cat");
  }
  CHECK(as_deck("2;Newt;main\n3;Veto;side\n") == "2 Newt / 3 Veto");
  CHECK(as_cube("Newt;0\nVeto;2\n") == "1 Newt; 1 Veto");
  CHECK(as_cube("Ajani, Cat\nAjani, Cat\n") == "2 Ajani, Cat");
  CHECK(as_cube("Newt\tVeto\nDance\tRamp\n") ==
        "1 Newt; 1 Dance\nlist:1: only the first column was read; a first row such as \"Count,Name\" says "
        "what each holds");
}

TEST_CASE("a table loses no card and no copy in silence") {
  CHECK(as_deck("#,Card\n2,Newt\n") == "2 Newt");
  CHECK(as_deck("Name,Number\nNewt,2\nVeto,3\n") == "2 Newt; 3 Veto");
  CHECK(as_deck("Name,Main,Side\nNewt,2,1\nVeto,,3\nDance,4,0\n") == "2 Newt; 4 Dance / 1 Newt; 3 Veto");
  CHECK(as_deck("Count,Name\n2,Newt\n,Veto\n") ==
        "2 Newt; 1 Veto\nlist:3: a row with no count was read as one copy");
  CHECK(as_deck("Stück;Titel\n2;Newt\n3;Veto\n") ==
        "2 Newt; 3 Veto\nlist:1: \"Stück\" is no count, so this row was taken for a title");
  const std::string beside = "only the first column of cards was read; put all the cards in one column";
  CHECK(as_deck("2,Newt,,3,Veto\n1,Dance,,,\n") == "2 Newt; 1 Dance\nlist:1: " + beside);
  CHECK(as_deck("Qty,Card,Qty,Card\n2,Newt,3,Veto\n") == "2 Newt\nlist:2: " + beside);
  CHECK_THROWS_WITH(as_deck("n/a,Newt\n1,Veto\n1,Dance\n"),
                    "list:1: \"n/a\" is no count; write a whole number in that column");
  CHECK_THROWS_WITH(as_deck("Count,Set\n2,DOM\n"),
                    "list:1: this table has no column of cards; head one \"Name\"");
  CHECK_THROWS_WITH(
      as_deck("Name,Board\nNewt,extra\n"),
      "list:2: lists no cards: the cards of the board \"extra\" were left out; export the list again");
}

TEST_CASE("marks that are part of a name stay") {
  CHECK(as_deck("1 Suit (Used)\n1 suit (used)\n\"Run!\"\n1 \"Veto\"\n1996 Champion\n") ==
        "1 Suit (Used); 1 suit (USED); 1 \"Run!\"; 1 Veto; 1 1996 Champion");
  CHECK(as_deck("2 Shore|land\n1 Veto // mine\n") == "2 Shore; 1 Veto");
  CHECK(
      read_deck_file(*open_bytes("list", "1 Newt #Cheap Removal #two, # why"), listed_cards()).main[0].tags ==
      std::vector<std::string>{"cheap-removal", "two"});
}

TEST_CASE("one Japanese name in a list of Shift-JIS is read, however rare its kanji") {
  MemoryLookup cards;
  Card card = custom_card("Blaze", "{R} | 1/1");
  card.name_ja = "猛火";
  cards.add(card);
  CHECK(as_deck("2 \x96\xd2\x89\xce\r\n9 Mountain\r\n", cards) == "2 猛火; 9 Mountain");
}

TEST_CASE("a title is told from a card and from a misspelling") {
  const std::string title =
      "\nlist:1: \"Friday night\" was taken for a title; if it is a card, put a count before it";
  CHECK(as_deck("Friday night,\n2,Newt\n1,Veto\n") == "2 Newt; 1 Veto" + title);
  CHECK(as_cube("Friday night\n\nNewt\nVeto\n") == "1 Newt; 1 Veto" + title);
  CHECK(as_deck("Dance\n2 Newt\n1 Veto\n") == "1 Dance; 2 Newt; 1 Veto");
  CHECK(as_deck("Dnace\n2 Newt\n1 Veto\n") == "1 Dnace; 2 Newt; 1 Veto");
}

TEST_CASE("a name is read by its set and number only where it is not known") {
  CHECK(as_deck("9 Montaña (DOM) 1\n1 A-Tritón (DAR) 1\n") == "9 Mountain; 1 A-Newt");
  CHECK(
      as_deck("1 Veto (DOM) 1\n1 Dance (DOM) 1\n1 Nwt (DOM) 1\n") ==
      "1 Veto; 1 Dance; 1 Newt\nlist:3: no card is named \"Nwt\", so its set and number were read: \"Newt\"");
  CHECK_THROWS_WITH(
      as_deck("9 Wald (DOM) 266\n1 Molch (DOM) 1\n", MemoryLookup()),
      "list:2: \"Molch\" is in a language that is read by set and number, and the catalogue has no one card "
      "at \"(DOM) 1\"");
}

TEST_CASE("a message names the format, not the spelling") {
  using Refusal = std::pair<std::string, std::string>;
  for (const auto& [text, message] : std::vector<Refusal>{
           {"PK\x03\x04",
            "list: is a workbook, a document or an archive, not a list of cards; save the list as CSV or as "
            "plain text"},
           {"{\\rtf1 2 Newt}", "list: is a formatted document, not a list of cards; save it as plain text"},
           {"[\n{\"name\": \"Newt\"}]", "list:1: is JSON, not a list of cards; export the list as text"},
           {"<!DOCTYPE html><p>", "list:1: is a web page, not a list of cards; export the list as text"},
           {"<deck><section/></deck>",
            "list:1: is XML, but neither MTGO's .dek nor Cockatrice's .cod; export the list as text"},
           {"2 Newt\nVeto=2\n",
            "list:2: \"Veto=2\" is in no format that ninthpick reads; write lines such as \"2 Shock\""},
           {"Count,Name\nn/a,Newt\n", "list:2: \"n/a\" is no count; write a whole number in that column"},
           {"Name,Maybeboard\nNewt,?\n",
            "list:2: \"?\" does not say whether this card is in the maybeboard; write true or false in that "
            "column"},
           {"Name,Set\n\"Newt,DOM\n", "list:2: a quote opens here and never closes; export the list again"},
           {"9 Wald\n1 Molch\n",
            "list:2: \"Molch\" is in a language that is read by set and number, and this line has none; "
            "export the list from Arena, or in English"}}) {
    CHECK_THROWS_WITH(resolve_text(text), message);
    CHECK_THROWS_WITH(as_cube(text), message);
  }
  CHECK_THROWS_WITH(resolve_text("2 SÃ©ance"),
                    "list:1: no card is named \"SÃ©ance\"; did you mean \"Séance\"?");
}
