#include "core/support/error.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sim_decks.hpp"

namespace ninthpick {
namespace {

using Mana = std::vector<ManaKinds>;
using Notes = std::vector<std::string>;
constexpr ManaKinds w = 1;
constexpr ManaKinds u = 2;
constexpr ManaKinds b = 4;
constexpr ManaKinds g = 16;

/// The card, read in a deck of Plains, Islands, Forests and green bears.
struct Read {
  SimDeck deck;
  SimCard card;

  explicit Read(Card subject) {
    ResolvedDeck list = test::resolved_deck({test::basic(3, "Plains"),
                                             test::basic(3, "Island"),
                                             test::basic(3, "Forest"),
                                             {4, "Bear", "{1}{G}", "Creature — Bear", "", {"starter"}}});
    const std::string name = subject.name;
    list.main.push_back({.card = std::move(subject)});
    deck = make_sim_deck(list);
    card = deck.cards[test::kind_of(deck, name)];
  }
  Read(const std::string& cost, const std::string& type_line, const std::string& text)
      : Read(test::deck_card({1, "Subject", cost, type_line, text}).card) {}

  [[nodiscard]] const Effect& effect() const { return card.uses.at(0).effect; }
  [[nodiscard]] LandFace land() const {
    REQUIRE(card.land);
    return card.land.value_or(LandFace{});
  }
  [[nodiscard]] std::vector<int> values() const {
    std::vector<int> all;
    all.reserve(card.uses.size());
    for (const Use& use : card.uses) all.push_back(use.value);
    return all;
  }
};

Read land(const std::string& text, const std::string& type_line = "Land") {
  return {"", type_line, text};
}

Read sorcery(const std::string& text) {
  return {"{1}{U}", "Sorcery", text};
}

Read creature(const std::string& text) {
  return {"{4}{G}", "Creature", text};
}

Read two_faced(const std::string& layout, const CardFace& front, const CardFace& back) {
  return Read(Card{.name = front.name, .layout = layout, .faces = {front, back}});
}

TEST_CASE("a deck has lands first, then rises in mana value") {
  const SimDeck deck = test::sim_deck({{1, "Ape", "{2}{G}"},
                                       {2, "Wolf", "{G}", "Creature — Wolf", "", {"pet"}},
                                       test::basic(2, "Wastes"),
                                       test::basic(1, "Forest")});
  CHECK(deck.library == std::vector<CardKind>{0, 1, 1, 2, 2, 3});
  CHECK(deck.cards[2].name() == "Wolf");
  CHECK(deck.lands() == 3);
  CHECK(deck.matching("#Pet") == 0b0100);
  CHECK(deck.matching("\"ape\"") == 0b1000);
  CHECK(deck.matching("basic") == 0b0011);
  CHECK(deck.matching("Forest") == 0b0001);
  CHECK(deck.matching("spell") == 0b1100);
  CHECK(deck.matching("goblin").none());
  CHECK_THROWS_AS(test::sim_deck({test::basic(251, "Forest")}), Error);
  CHECK_THROWS_WITH(test::sim_deck({{1, "Odd", "{Q}"}}),
                    "the cost \"{Q}\" of \"Odd\" cannot be read; give the card a cost of your own, as in \"1 "
                    "Name | {1}{G}\"");
}

TEST_CASE("lands make the mana of their types and text") {
  CHECK(land("", "Basic Snow Land — Forest").land().mana == Mana{g | snow_mana});
  CHECK(land("({T}: Add {W} or {U}.)", "Land — Plains Island").land().mana == Mana{w | u});
  CHECK(land("{T}: Add {W}, {U}, or {B} to your mana pool.").land().mana == Mana{w | u | b});
  CHECK(land("{T}: Add {C}{C}.").land().mana == Mana{colorless_mana, colorless_mana});
  CHECK(land("{T}, Pay 1 life: Add one mana of any color.").land().mana == Mana{any_color});
  const Read pain = land("{T}: Add {C}.\n{T}: Add {W} or {B}. This land deals 1 damage to you.");
  CHECK(pain.land().mana == Mana{colorless_mana | w | b});
  CHECK(pain.card.simplified.empty());
  CHECK(land("{W/U}, {T}: Add {W}{W}, {W}{U}, or {U}{U}.").land().mana == Mana{w | u});
  CHECK(land("When Subject enters, return a land you control to its owner's hand.\n{T}: Add {U}{B}.")
            .land()
            .mana == Mana{u | b});
  CHECK(land("As this land enters, choose a color.\n{T}: Add one mana of the chosen color.").land().mana ==
        Mana{g});
  const Read costed = land("{T}: Add {C}.\n{1}, {T}: Add one mana of any color.");
  CHECK(costed.land().mana == Mana{colorless_mana});
  CHECK(costed.card.simplified == Notes{"mana that has a cost is left out"});
}

TEST_CASE("text that has lost its line breaks is read alike") {
  const Read gate = land("Subject enters the battlefield tapped.{T}: Add {B}.{1}, {T}: You gain 1 life.");
  CHECK(gate.land().tapped);
  CHECK(gate.land().mana == Mana{b});
  CHECK(creature("FlyingWhen Subject enters, draw a card.").effect().draws == 1);
}

TEST_CASE("lands enter tapped as their text says") {
  const auto tapped = [](const std::string& text) {
    const LandFace face = land(text + "\n{T}: Add {W}.").land();
    std::string by_other_lands;
    for (int others = 0; others < 4; ++others) by_other_lands += face.enters_tapped(others) ? 'T' : '-';
    return by_other_lands;
  };
  CHECK(tapped("Subject enters the battlefield tapped.") == "TTTT");
  CHECK(tapped("This land enters tapped unless you control two or fewer other lands.") == "---T");
  CHECK(tapped("This land enters tapped unless you control two or more other lands.") == "TT--");
  CHECK(tapped("If you control two or more other lands, this land enters tapped.") == "--TT");
  CHECK(tapped("This land enters tapped unless you control a Plains or an Island.") == "T---");
  CHECK(tapped("This land enters tapped unless a player has 13 or less life.") == "TTTT");
  CHECK(tapped("As this land enters, you may pay 2 life. If you don't, it enters tapped.") == "----");
}

TEST_CASE("fetch lands find what the deck has") {
  const std::string fetch = "{T}, Sacrifice this land: Search your library for ";
  const Read wilds = land(fetch + "a basic land card, put it onto the battlefield tapped, then shuffle.");
  CHECK(wilds.land().fetches == wilds.deck.matching("basic"));
  CHECK(wilds.land().tapped);
  CHECK(wilds.card.simplified.empty());
  const Read typed =
      land(fetch + "an Island or Swamp card and put it onto the battlefield. Then shuffle your library.");
  CHECK(typed.land().fetches == typed.deck.matching("Island"));
  CHECK_FALSE(typed.land().tapped);
  const Read idle = land("{T}: Add {C}.\n" + fetch +
                         "a basic Swamp or Mountain card, put it onto the battlefield tapped, then shuffle.");
  CHECK(idle.land().mana == Mana{colorless_mana});
  CHECK(idle.card.simplified == Notes{"it has nothing to find in this deck"});
}

TEST_CASE("a card with two faces is played as its layout allows") {
  const CardFace dear{.name = "Dear", .mana_cost = "{3}{R}", .type_line = "Sorcery"};
  CardFace cheap{.name = "Cheap", .mana_cost = "{U}", .type_line = "Instant"};
  const CardFace shore{.name = "Shore", .type_line = "Land", .text = "{T}: Add {U}."};
  CHECK(two_faced("split", dear, cheap).values() == std::vector{1, 4});
  CHECK(two_faced("adventure", dear, cheap).values() == std::vector{4, 1});
  cheap.text = "Aftermath\nDraw a card.";
  CHECK(two_faced("split", dear, cheap).values() == std::vector{4});
  const Read modal = two_faced("modal_dfc", dear, shore);
  CHECK(modal.card.mana_value() == 4);
  CHECK(modal.land().mana == Mana{u});
  CHECK_FALSE(two_faced("transform", dear, shore).card.land);
  CHECK(two_faced("modal_dfc", {.name = "Path", .type_line = "Land", .text = "{T}: Add {W}."}, shore)
            .land()
            .mana == Mana{w | u});
}

TEST_CASE("X, morph and landcycling are further uses") {
  const Read study("{X}{U}{U}", "Sorcery", "Draw X cards.");
  CHECK(study.values() == std::vector{4, 5, 6, 7});
  CHECK(study.card.uses.back().effect.draws == 5);
  CHECK(study.card.uses.back().ways == std::vector<Payment>{{5, {u, u}}});
  CHECK(Read("{X}{X}", "Creature", "").values() == std::vector{2, 4, 6});
  for (const char* text :
       {"Morph {2}{G}", "Flying\nMegamorph {G} (Reminder.)", "Disguise {1}", "Morph—Pay 5 life."})
    CHECK(creature(text).card.uses.at(1).kind == Use::Kind::face_down);
  const Read cycler = creature("Plainscycling {2}, islandcycling {2}");
  REQUIRE(cycler.values() == std::vector{5, 0});
  CHECK(cycler.card.uses[1].effect.searches ==
        (cycler.deck.matching("Plains") | cycler.deck.matching("Island")));
  CHECK(cycler.card.simplified.empty());
  CHECK(creature("Basic landcycling {1}{G}").card.uses.at(1).effect.searches.count() == 3);
}

TEST_CASE("only free mana from a permanent counts") {
  CHECK(creature("{T}: Add {G}.").effect().mana == Mana{g});
  CHECK_FALSE(creature("{T}: Add {G}.").effect().mana_at_once);
  CHECK(creature("Haste\n{T}: Add {G}.").effect().mana_at_once);
  CHECK(Read("{2}", "Artifact", "{T}: Add {C}.").effect().mana_at_once);
  CHECK_FALSE(Read("{2}", "Artifact", "This artifact enters tapped.\n{T}: Add {U}.").effect().mana_at_once);
  for (const char* text :
       {"{T}: Add {G}. Spend this mana only to cast Elves.", "{1}, {T}: Add one mana of any color.",
        "{T}, Sacrifice Subject: Add {G}.", "{T}: Add {G} for each Elf you control.",
        "Other Elves have \"{T}: Add {G}.\"", "Level up {1}\nLEVEL 1-4\n{T}: Add {G}{G}."}) {
    CAPTURE(text);
    CHECK(creature(text).effect().mana.empty());
    CHECK(creature(text).card.simplified.size() == 1);
  }
}

TEST_CASE("only draws that are sure count") {
  CHECK(sorcery("Draw two cards.").effect().draws == 2);
  CHECK(sorcery("Draw two cards.").card.simplified.empty());
  CHECK(sorcery("Scry 2, then draw a card.").effect().draws == 1);
  CHECK(sorcery("Draw two cards, then discard two cards.").effect().draws == 0);
  CHECK(
      sorcery("As an additional cost to cast this spell, discard a card.\nDraw two cards.").effect().draws ==
      1);
  CHECK(creature("When Subject enters the battlefield, you gain 2 life and draw a card.").effect().draws ==
        1);
  for (const char* text : {"When this creature dies, draw a card.", "{T}: Draw a card.",
                           "When this creature enters, if you attacked, draw a card.",
                           "When this creature enters, draw a card for each Elf.",
                           "When this creature enters, choose one —\n• Draw a card.\n• You gain 3 life.",
                           "When this creature enters, you may pay {1}. If you do, draw a card."}) {
    CAPTURE(text);
    CHECK(creature(text).effect().draws == 0);
    CHECK(creature(text).card.simplified.size() == 1);
  }
}

TEST_CASE("searches and custom cards") {
  const Read growth = sorcery(
      "Search your library for a basic land card, put that card onto the battlefield tapped, then shuffle.");
  CHECK(growth.effect().searches == growth.deck.matching("basic"));
  CHECK(growth.effect().search_to == Effect::To::battlefield_tapped);
  for (const std::string wanted :
       {"#starter", "\"Bear\"", "creature", "a green creature card", "a basic Swamp card or a Bear card"}) {
    const Read ball("{0}", "", "Search your library for " + wanted + " and put it into your hand.");
    CHECK(ball.effect().searches == ball.deck.matching("Bear"));
    CHECK(ball.card.simplified.empty());
  }
  CHECK(test::sim_deck({{1, "Draw", "{U}", "", "Draw 2 cards."}}).cards[0].uses.at(0).effect.draws == 2);
}

TEST_CASE("what is left out is noted, and nothing else") {
  CHECK(creature("Flying, trample\nWhen this creature enters, you gain 2 life.").card.simplified.empty());
  CHECK(creature("Whenever you draw a card, you gain 1 life.").card.simplified.empty());
  CHECK(creature("Delve (Reminder.)\nKicker {2}").card.simplified ==
        Notes{"delve is left out", "kicker is left out"});
  CHECK(sorcery("Create a Treasure token. Surveil 1.").card.simplified ==
        Notes{"mana from its tokens is left out", "surveil is left out"});
  CHECK(Read("{1}{B/P}", "Instant", "").card.simplified == Notes{"Phyrexian mana is always paid with life"});
  const Read costless("", "Sorcery", "");
  CHECK(costless.card.uses.empty());
  CHECK(costless.card.simplified.size() == 1);
}

}  // namespace
}  // namespace ninthpick
