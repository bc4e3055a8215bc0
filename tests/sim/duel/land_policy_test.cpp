// The goldfish and the duel are given the same hands, and must both make the plays that are known to be best.
#include "sim/duel/casting.hpp"
#include "sim/duel/mana_base.hpp"
#include "sim/goldfish/goldfish.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sim_decks.hpp"

namespace ninthpick::duel {
namespace {

using test::basic;
using test::Entry;
using ManaByTurn = std::vector<int>;

/// Casts the dearest spell while there is one, and draws no card.
ManaByTurn duel_turns(const DuelDeck& deck, const OpeningHand& hand, const Library& library,
                      std::size_t turns) {
  Side side = side_with(deck, hand, library, Random(1));
  ManaByTurn mana(turns);
  for (int& spent : mana) {
    side.board.unspent = side.board.sources;
    for (bool played = play_land(side, {}); has_legal_cast(side, {});) {
      const DuelPlay& play = side.board.play(legal_casts(side, {})[0].play);
      side.board.unspent = side.board.unspent - play.mana;
      side.show(play.source.card);
      spent += play.source.value;
      if (play.source.effect != nullptr) REQUIRE(resolve_effect(side, play, {}));
      played = played || play_land(side, {});
    }
  }
  return mana;
}

/// The library has little but cards that are never cast.
void check_both(const std::vector<DeckCard>& hand, const std::vector<Entry>& in_library,
                const ManaByTurn& expected) {
  ResolvedDeck list = test::resolved_deck(in_library);
  list.main.insert(list.main.end(), hand.begin(), hand.end());
  list.main.push_back(test::deck_card({200, "Brick", "{20}"}));
  const DuelDeck deck(make_sim_deck(list));
  OpeningHand opening;
  opening.cards.fill(test::kind_of(deck.sim, "Brick"));
  for (std::size_t next = 0; const DeckCard& entry : hand) {
    for (int copy = 0; copy < entry.count; ++copy)
      opening.cards.at(next++) = test::kind_of(deck.sim, entry.card.name);
  }
  Library library;
  deck.dealer.set_up(opening, library);
  CHECK(duel_turns(deck, opening, library, expected.size()) == expected);

  Random random(1);
  const GameRecord record = Goldfish(deck.sim).play(opening, library, PlayOrder::play, random);
  ManaByTurn mana(expected.size());
  for (std::size_t turn = 0; turn < mana.size(); ++turn) mana[turn] = record.turns.at(turn).mana;
  CHECK(mana == expected);
}

DeckCard held(const Entry& entry) {
  return test::deck_card(entry);
}

DeckCard with_land_on_back(const Entry& front, const std::string& text) {
  DeckCard entry = held(front);
  entry.card.layout = "modal_dfc";
  entry.card.faces.push_back({.name = front.name + " Land", .type_line = "Land", .text = text});
  return entry;
}

TEST_CASE("the land that lets most be cast is played, else a tap land, else the colour that is lacking") {
  const DeckCard gate = held({1, "Gate", "", "Land", "Gate enters tapped.\n{T}: Add {W} or {U}."});
  check_both({gate, held(basic(1, "Plains")), held({1, "A", "{W}"})}, {}, {1, 0});
  check_both({gate, held(basic(1, "Plains")), held({1, "B", "{W}{U}"})}, {}, {0, 2});
  check_both({held(basic(2, "Plains")), held(basic(2, "Island")), held({1, "B", "{W}{W}"})}, {}, {0, 2});
}

TEST_CASE("a card that is played as a land is not counted among the spells, but its other copy is") {
  const std::string tapped = "This land enters tapped.\n{T}: Add {G}.";
  const DeckCard slow = with_land_on_back({1, "Slow", "{9}"}, tapped);
  // Quick cannot pay for itself, so the tap land goes first.
  check_both({slow, with_land_on_back({1, "Quick", "{G}"}, "{T}: Add {G}."), held({1, "Bear", "{1}{G}"})}, {},
             {0, 2});
  check_both({slow, with_land_on_back({2, "Quick", "{G}"}, "{T}: Add {G}.")}, {}, {1});
}

TEST_CASE("a land that a search puts into play is tapped only if its own condition says so") {
  const Entry lore{1, "Lore", "{G}", "Sorcery",
                   "Search your library for a land card, put it onto the battlefield, then shuffle."};
  const std::vector hand{held(basic(1, "Forest")), held(lore), held({1, "A", "{W}"})};
  const auto land = [](const std::string& condition) {
    return Entry{1, "Court", "", "Land",
                 "Court enters tapped unless you control " + condition + " other lands.\n{T}: Add {W}."};
  };
  check_both(hand, {land("two or fewer")}, {2});
  check_both(hand, {land("two or more")}, {1, 1});
}

TEST_CASE("a card is cycled for a land only while the library has one") {
  const DeckCard ox = held({1, "Ox", "{3}", "Creature", "Islandcycling {1}"});
  check_both({held(basic(1, "Plains")), ox, held({1, "A", "{U}"})}, {basic(1, "Island")}, {0, 1});
  // The only Island is in play, so the Ox waits for the rock's mana.
  check_both({held(basic(1, "Island")), ox,
              held({1, "Rock", "{1}", "Artifact", "Rock enters tapped.\n{T}: Add {C}{C}."})},
             {}, {1, 3});
}

}  // namespace
}  // namespace ninthpick::duel
