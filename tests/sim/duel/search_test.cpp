#include "sim/duel/players/search.hpp"

#include "sim/duel/matches/match.hpp"
#include "sim/duel/players/search_tree.hpp"
#include "sim/duel/players/styles.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/duel_boards.hpp"
#include "tests/support/sim_decks.hpp"

using namespace ninthpick;
using namespace ninthpick::duel;
using namespace ninthpick::test;

namespace {

/// A player with that board, who will draw nothing but lands.
Side side_of_lands(int life, const Army& creatures) {
  static const DuelDeck deck(listed_deck("40 Wastes"));
  Side side;
  side.board.deck = &deck;
  side.board.life = life;
  side.board.army = creatures;
  side.secrets.library.reset(deck.sim);
  return side;
}

/// How the game ends for whoever has the choice, playing in that style against the rules.
Outcome outcome_with(std::string_view style, Duel duel) {
  const std::size_t own = duel.chooser();
  const auto player = make_player(Style::parse(style).value());
  const auto rules = rules_player();
  Random random(1);
  play_out(duel, own == 0 ? *player : *rules, own == 0 ? *rules : *player, random);
  return duel.outcome_for(own);
}

SearchMove move_of(const Player& player, const Duel& duel, Random random) {
  const View view(duel);
  if (duel.phase() == Phase::attack) return player.attack(view, random);
  if (duel.phase() == Phase::block) return player.block(view, random);
  return player.cast(view, random);
}

/// Whether the moves are legal and different, and start with the rules' own.
bool offers_good_moves(const Duel& duel) {
  const auto rules = rules_player();
  const SearchMoves moves = search_moves(View(duel), *rules);
  for (const SearchMove& move : moves) {
    Duel next = duel;
    make_move(next, move);
    if (std::ranges::count(moves, move) != 1) return false;
  }
  return moves[0] == move_of(*rules, duel, Random(0));
}

const DuelDeck& mixed_deck() {
  static const DuelDeck deck(listed_deck(R"list(16 Wastes
4 Raider | {1} | 2/1 haste menace
4 Knight | {2} | 2/2 first strike vigilance
4 Drake | {3} | 2/2 flying lifelink
4 Wurm | {4} | 4/4 trample
2 Study | {2} | draw 2
3 Bolt | {1} | instant | "Bolt deals 3 damage to any target."
3 Doom | {3} | sorcery | "Destroy target creature."
)list"));
  return deck;
}

}  // namespace

TEST_CASE("search gives up a creature to win in two attacks", "[duel][search]") {
  // The wall kills one attacker a turn: 8 get through, and then 4.
  const Duel duel(side_of_lands(20, army({"4/4", "4/4", "4/4"})), side_of_lands(12, army({"6/9 defender"})));
  CHECK(outcome_with("rules", duel) == Outcome::stall);
  CHECK(outcome_with("search/rules/rules", duel) == Outcome::win);
  CHECK(outcome_with("rules/search/search", duel) == Outcome::stall);
}

TEST_CASE("search declines a trade when its blocker can win the game", "[duel][search]") {
  Duel duel(side_of_lands(2, army({"2/2"})), side_of_lands(20, army({"2/2"})));
  duel.attack(only(0));
  CHECK(outcome_with("rules", duel) == Outcome::stall);
  CHECK(outcome_with("rules/search/rules", duel) == Outcome::win);
  CHECK(outcome_with("search/rules/search", duel) == Outcome::stall);
}

TEST_CASE("search spends removal on a small blocker that is in the way", "[duel][search]") {
  const DuelDeck deck(listed_deck("39 Wastes\n1 Doom | {0} | sorcery | \"Destroy target creature.\""));
  Side caster = side_of_lands(20, army({"2/2"}));
  caster.board.deck = &deck;
  caster.secrets.library.reset(deck.sim);
  caster.secrets.library.take(kind_of(deck.sim, "Doom"));
  caster.secrets.receive(kind_of(deck.sim, "Doom"));
  const Duel duel(caster, side_of_lands(2, army({"0/3 defender"})));
  CHECK(outcome_with("rules", duel) == Outcome::stall);
  CHECK(outcome_with("rules/rules/search", duel) == Outcome::win);
  CHECK(outcome_with("search/search/rules", duel) == Outcome::stall);
}

TEST_CASE("the tree learns a move that the rules would not make", "[duel][search]") {
  constexpr int turns = 2;
  const Duel start(side_of_lands(20, army({"4/4", "4/4", "4/4"})), side_of_lands(12, army({"6/9 defender"})),
                   turns);
  const auto rules = rules_player();
  SearchTree tree(*rules);
  std::vector<bool> won;
  for (int playout = 0; playout < 400; ++playout) {
    Duel duel = start;
    tree.play_out(duel, start.turn());
    won.push_back(duel.outcome_for(0) == Outcome::win);
  }
  CHECK_FALSE(won.front());
  CHECK(std::count(won.end() - 100, won.end(), true) > 80);
}

TEST_CASE("search chooses the same whatever the hidden cards are", "[duel][search]") {
  const auto search = search_player({.playouts = 100});
  const auto rules = rules_player();
  int other_hands = 0;
  int own_ideas = 0;
  for (std::uint64_t game = 0; game < 8; ++game) {
    Random random(7, game);
    Duel duel(deal_side(mixed_deck(), PlayOrder::play, Random(8, game)),
              deal_side(mixed_deck(), PlayOrder::draw, Random(9, game)));
    while (duel.phase() != Phase::over) {
      const Duel twin = duel.guess(duel.chooser(), random);
      const std::size_t opponent = 1 - duel.chooser();
      const SearchMove move = move_of(*search, duel, random);
      REQUIRE((move == move_of(*search, twin, random)));
      REQUIRE(offers_good_moves(duel));
      other_hands += !std::ranges::equal(duel.side(opponent).secrets.hand, twin.side(opponent).secrets.hand);
      own_ideas += move != move_of(*rules, duel, random);
      make_move(duel, move);
    }
  }
  CHECK(other_hands > 100);
  CHECK(own_ideas > 10);
}

TEST_CASE("the moves to search are legal and different on any board", "[duel][search]") {
  Random random(3);
  int blocks = 0;
  for (int board = 0; board < 300; ++board) {
    const std::uint32_t most = board % 10 == 0 ? most_creatures : 6;
    const Side first = side_of_lands(20, random_army(random, most));
    const int life = 1 + static_cast<int>(random.below(40));
    Duel duel(first, side_of_lands(life, random_army(random, most)));
    if (duel.phase() != Phase::attack) continue;
    REQUIRE(offers_good_moves(duel));
    duel.attack(able_to_attack(duel.side(duel.active()).board.army));
    if (duel.phase() != Phase::block) continue;
    REQUIRE(offers_good_moves(duel));
    ++blocks;
  }
  CHECK(blocks > 150);
}

TEST_CASE("equal creatures are searched as one", "[duel][search]") {
  const auto rules = rules_player();
  const Army bears = army({"2/2", "2/2", "2/2", "2/2"});
  Duel duel(side_of_lands(20, army({"3/3", "3/3", "2/2", "2/2", "2/2"})), side_of_lands(20, bears));
  // None to two of one kind, with none to three of the other.
  CHECK(search_moves(View(duel), *rules).size() == 3 * 4);
  duel.attack(only(0));
  // No block, a chump block, and two that kill it.
  CHECK(search_moves(View(duel), *rules).size() == 3);
}

TEST_CASE("a forced choice, or a budget of nothing, takes no guess", "[duel][search]") {
  Duel duel(side_of_lands(20, army({"5/5"})), side_of_lands(5, army({"1/1"})));
  Random random(1);
  CHECK(search_player({.playouts = 0})->attack(View(duel), random) == only(0));
  duel.attack(only(0));
  CHECK(search_player({})->block(View(duel), random)[0] == only(0));
  CHECK(random.next() == Random(1).next());
}

TEST_CASE("search beats rules", "[duel][search]") {
  const DuelDeck deck(vanilla_deck());
  const auto search = search_player({.playouts = 200});
  const auto rules = rules_player();
  const MatchTotals totals =
      play_match({{deck, *search}, {deck, *rules}}, {.seed = 11, .games = 100}, 1).totals;
  CHECK(totals.rate(Outcome::win).p > 0.55);
}
