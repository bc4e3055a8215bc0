#include <stdexcept>

#include "core/support/wilson.hpp"
#include "sim/duel/matches/match.hpp"
#include "sim/duel/players/styles.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/duel_boards.hpp"
#include "tests/support/sim_decks.hpp"

using namespace ninthpick;
using namespace ninthpick::duel;
using namespace ninthpick::test;

namespace {

/// Every keyword and every kind of spell, with a fetch land, a mana creature and a cycler.
const char* const busy_list = R"list(6 Mountain
5 Forest
3 Dual | land | add {R} or {G} | tapped
2 Wilds | land | "{T}, Sacrifice Wilds: Search your library for a basic land card, put it onto the battlefield tapped, then shuffle."
3 Elf | {G} | 1/1 | add {G}
2 Raider | {R} | 2/1 haste menace
2 Adder | {1}{G} | 1/1 deathtouch reach
2 Knight | {1}{R} | 2/2 first strike vigilance
2 Wall | {1}{G} | 0/5 defender | cycling {1}
2 Drake | {2}{R} | 2/2 flying lifelink
2 Wurm | {3}{G}{G} | 4/4 trample double strike
2 Study | {1}{G} | draw 2
1 Growth | {G} | search land
2 Char | {2}{R} | instant | "Char deals 4 damage to any target and 2 damage to you."
2 Doom | {2}{G} | sorcery | "Destroy target creature."
2 Riddle | {2} | sorcery | "Each player votes."
)list";

/// With that hand, and a library of lands unless the deck has more.
Side holding(const DuelDeck& deck, const std::vector<std::string>& names) {
  Side side;
  side.board.deck = &deck;
  side.secrets.library.reset(deck.sim);
  for (const std::string& name : names) {
    side.secrets.receive(kind_of(deck.sim, name));
    side.secrets.library.take(kind_of(deck.sim, name));
  }
  return side;
}

/// A game in which each player has one creature that costs nothing, and casts it at once.
struct OneCardEach {
  OneCardEach(const std::string& first, const std::string& second, int turns = usual_turns)
      : decks{DuelDeck(listed_deck("20 Wastes\n1 A | {0} | " + first)),
              DuelDeck(listed_deck("20 Wastes\n1 A | {0} | " + second))},
        duel(holding(decks[0], {"A"}), holding(decks[1], {"A"}), turns) {}

  /// Plays on to the next attack or block.
  void cast_all() {
    while (duel.phase() == Phase::first_main) duel.cast(duel.casts()[0]);
  }

  std::array<DuelDeck, 2> decks;
  Duel duel;
};

std::vector<CardKind> cards_of(const Side& side) {
  std::vector<CardKind> cards(side.board.shown.begin(), side.board.shown.end());
  cards.insert(cards.end(), side.secrets.hand.begin(), side.secrets.hand.end());
  std::ranges::copy(side.secrets.library.cards(), std::back_inserter(cards));
  std::ranges::sort(cards);
  return cards;
}

/// Whether every card is somewhere once, and whatever is in play has left the hand.
bool is_whole(const Side& side) {
  const Board& board = side.board;
  std::vector<CardKind> in_play;
  for (const Creature& creature : board.army) in_play.push_back(board.play(creature.play).source.card);
  const auto lands_shown = std::ranges::count_if(
      board.shown, [&](CardKind card) { return board.deck->sim.cards[card].land.has_value(); });
  return cards_of(side) == board.deck->sim.library && board.lands <= lands_shown &&
         std::ranges::all_of(in_play, [&](CardKind card) {
           return std::ranges::count(in_play, card) <= std::ranges::count(board.shown, card);
         });
}

MatchTotals played(const DuelDeck& own, const DuelDeck& opponent, const Style& own_style,
                   const Style& their_style, std::uint64_t pairs, unsigned threads = 0,
                   int turns = usual_turns) {
  const auto own_player = make_player(own_style);
  const auto their_player = make_player(their_style);
  return play_match({{own, *own_player}, {opponent, *their_player}, turns},
                    {.seed = 5, .games = pairs, .threads = threads})
      .totals;
}

constexpr PlayerKind by_chance = PlayerKind::random;

}  // namespace

TEST_CASE("a creature attacks from the turn after it is cast, or at once with haste") {
  OneCardEach slow("2/2", "0/1 defender");
  slow.cast_all();
  CHECK(std::tuple(slow.duel.phase(), slow.duel.turn(), slow.duel.active()) ==
        std::tuple(Phase::attack, 2, 0U));
  OneCardEach quick("2/2 haste", "0/1 defender");
  quick.cast_all();
  REQUIRE(std::pair(quick.duel.phase(), quick.duel.turn()) == std::pair(Phase::attack, 1));
  quick.duel.attack(1);
  CHECK(quick.duel.side(1).board.life == 18);
}

TEST_CASE("a creature that attacked blocks on the next turn only with vigilance") {
  const bool vigilant = GENERATE(false, true);
  OneCardEach game(vigilant ? "1/3 haste vigilance" : "1/3 haste", "2/2 haste");
  game.cast_all();
  game.duel.attack(1);
  game.cast_all();
  game.duel.attack(1);
  CHECK((game.duel.phase() == Phase::block) == vigilant);
  CHECK(game.duel.side(0).board.life == (vigilant ? 20 : 18));
}

TEST_CASE("defenders never attack, so the turn limit is a stall and an empty library a loss") {
  OneCardEach limited("5/5 defender", "5/5 defender", 10);
  limited.cast_all();
  CHECK(std::tuple(limited.duel.phase(), limited.duel.turn(), limited.duel.outcome_for(0)) ==
        std::tuple(Phase::over, 10, Outcome::stall));
  // The second player draws its twenty cards by turn 20, and the first, who skips a draw, by turn 21.
  OneCardEach long_game("5/5 defender", "5/5 defender");
  long_game.cast_all();
  CHECK(std::tuple(long_game.duel.turn(), long_game.duel.outcome_for(0), long_game.duel.outcome_for(1)) ==
        std::tuple(21, Outcome::win, Outcome::loss));
}

TEST_CASE("lifelink raises a total past twenty, and an illegal move is refused") {
  OneCardEach game("3/3 haste lifelink", "1/1");
  CHECK_THROWS_AS(game.duel.attack(1), std::logic_error);
  CHECK_THROWS_AS(game.duel.cast({.play = game.duel.casts()[0].play, .target = 0}), std::logic_error);
  game.cast_all();
  CHECK_THROWS_AS(game.duel.attack(0b10), std::logic_error);
  game.duel.attack(1);
  CHECK(std::pair(game.duel.side(0).board.life, game.duel.side(1).board.life) == std::pair(23, 17));
}

TEST_CASE("a spell that kills both players is a draw") {
  const DuelDeck deck(listed_deck(
      "20 Wastes\n1 Char | {0} | instant | \"Char deals 4 damage to any target and 2 damage to you.\""));
  std::array sides{holding(deck, {"Char"}), holding(deck, {})};
  sides[0].board.life = 2;
  sides[1].board.life = 4;
  Duel duel(sides[0], sides[1]);
  REQUIRE(duel.casts().size() == 1);
  duel.cast(duel.casts()[0]);
  CHECK(std::pair(duel.outcome_for(0), duel.outcome_for(1)) == std::pair(Outcome::draw, Outcome::draw));
}

TEST_CASE("spells need their colours, and a mana creature's mana dies with it") {
  const DuelDeck green(
      listed_deck("20 Wastes\n1 Forest\n1 Elf | {G} | 0/1 defender | add {G}\n1 Bear | {G}{G} | 2/2"));
  const DuelDeck killer(listed_deck("20 Wastes\n1 Doom | {0} | sorcery | \"Destroy target creature.\""));
  const bool killed = GENERATE(false, true);
  Duel duel(holding(green, {"Wastes", "Forest", "Elf", "Bear"}), holding(killer, {"Doom"}), 5);
  duel.cast(duel.casts()[0]);
  REQUIRE(duel.active() == 1);
  if (killed) {
    duel.cast(duel.casts()[0]);
    CHECK(duel.phase() == Phase::over);
  } else {
    while (duel.active() == 1) duel.pass();
    CHECK(std::pair(duel.turn(), duel.side(0).board.play(duel.casts()[0].play).source.card) ==
          std::pair(2, kind_of(green.sim, "Bear")));
  }
}

TEST_CASE("every player makes only legal moves, and no card is made or lost") {
  const DuelDeck busy(listed_deck(busy_list));
  const DuelDeck plain(vanilla_deck());
  const PlayerKind kind = GENERATE(from_range(all_player_kinds));
  const auto player = make_player({kind, kind, kind});
  const auto opponent = random_player();
  for (std::uint64_t index = 0; index < (kind == PlayerKind::search ? 4 : 200); ++index) {
    INFO("game " << index);
    Random random(3, index);
    Duel duel(deal_side(busy, PlayOrder::play, Random(1, index)),
              deal_side(index % 4 == 0 ? plain : busy, PlayOrder::draw, Random(2, index)));
    while (duel.phase() != Phase::over) {
      // The game throws at an illegal move.
      play_move(duel, duel.chooser() == index % 2 ? *player : *opponent, random);
      const Duel guessed = duel.guess(duel.chooser(), random);
      REQUIRE((is_whole(duel.side(0)) && is_whole(duel.side(1)) && is_whole(guessed.side(0)) &&
               is_whole(guessed.side(1))));
    }
  }
}

TEST_CASE("a guess at the hidden cards does not depend on them") {
  const DuelDeck deck(listed_deck(busy_list));
  const auto guessed_with = [&](const std::vector<std::string>& their_hand, std::uint64_t order) {
    std::array sides{holding(deck, {"Forest", "Elf"}), holding(deck, their_hand)};
    for (Side& side : sides) side.secrets.shuffle = Random(order);
    Random random(9);
    Duel game = Duel(sides[0], sides[1]).guess(0, random);
    play_out(game, *rules_player(), *rules_player(), random);
    return std::pair(std::vector(game.side(0).board.shown.begin(), game.side(0).board.shown.end()),
                     std::vector(game.side(1).board.shown.begin(), game.side(1).board.shown.end()));
  };
  CHECK(guessed_with({"Wurm", "Char", "Mountain"}, 1) == guessed_with({"Forest", "Doom", "Doom"}, 2));
  CHECK(guessed_with({"Wurm", "Char", "Mountain"}, 1) != guessed_with({"Wurm"}, 1));
}

TEST_CASE("a blocker's guess does not depend on whether the attacker could have cast more") {
  const DuelDeck deck(listed_deck("1 Raider | {0} | 2/2 haste\n30 Cub | {0} | 1/1\n1 Giant | {9} | 9/9"));
  const auto casts_after_combat = [&](const std::string& held) {
    std::array sides{holding(deck, {"Raider", held}), holding(deck, {})};
    const auto play_of = [&](const char* name) {
      return deck.of_card[kind_of(deck.sim, name)].spells.front();
    };
    enlist(sides[1].board.army, {.body = body("1/1"), .play = play_of("Cub")});
    Duel duel(sides[0], sides[1]);
    duel.cast({play_of("Raider")});
    if (duel.phase() == Phase::first_main) duel.pass();
    duel.attack(1);
    Random random(9);
    Duel guessed = duel.guess(1, random);
    guessed.block({});
    return guessed.phase() == Phase::second_main;
  };
  CHECK(casts_after_combat("Cub"));
  CHECK(casts_after_combat("Giant"));
}

TEST_CASE("rules burns the opponent out with any number of spells") {
  const DuelDeck deck(listed_deck("20 Wastes\n9 Zap | {0} | damage 2\n1 Blast | {1} | damage 3"));
  const int life = GENERATE(21, 22);
  std::vector<std::string> hand(9, "Zap");
  hand.insert(hand.end(), {"Blast", "Wastes"});
  std::array sides{holding(deck, hand), holding(deck, {})};
  sides[1].board.life = life;
  Duel duel(sides[0], sides[1], 1);
  Random random(1);
  play_out(duel, *rules_player(), *rules_player(), random);
  CHECK(duel.side(1).board.life == (life == 21 ? 0 : life));
}

TEST_CASE("rules keeps removal that gains life for a creature, until life runs low") {
  const DuelDeck deck(listed_deck("20 Wastes\n1 Helix | {0} | instant, damage 3, gain 3"));
  std::array sides{holding(deck, {"Helix"}), holding(deck, {})};
  const int life = GENERATE(20, 5);
  sides[0].board.life = life;
  const Duel duel(sides[0], sides[1]);
  Random random(1);
  CHECK(rules_player()->cast(View(duel), random).has_value() == (life == 5));
}

TEST_CASE("the four outcomes add to 1, on any number of threads") {
  const DuelDeck busy(listed_deck(busy_list));
  const Style random{by_chance, by_chance, by_chance};
  const MatchTotals totals = played(busy, busy, random, random, 3000, 1, 12);
  const MatchTotals threaded = played(busy, busy, random, random, 3000, 3, 12);
  double sum = 0;
  for (const Outcome outcome : all_outcomes) {
    CHECK(totals.rate(outcome).p > 0);
    CHECK(totals.rate(outcome).low == threaded.rate(outcome).low);
    sum += totals.rate(outcome).p;
  }
  CHECK(sum == Approx(1));
}

TEST_CASE("in a mirror, wins and losses differ by under three standard errors") {
  const DuelDeck deck(GENERATE(true, false) ? listed_deck(busy_list) : vanilla_deck());
  const auto player = GENERATE(true, false) ? rules_player() : random_player();
  // Each game is of another pair, since a pair's games would cancel exactly.
  Tally lead;
  for (std::uint64_t index = 0; index < 6000; ++index) {
    const PlayOrder order = index % 2 == 0 ? PlayOrder::play : PlayOrder::draw;
    const Outcome outcome =
        play_game({{deck, *player}, {deck, *player}}, order, 11, index).outcome_for(side_of(order));
    lead.add((outcome == Outcome::win ? 1 : 0) - (outcome == Outcome::loss ? 1 : 0));
  }
  const Mean mean = lead.mean();
  CHECK(std::abs(mean.value) < 3 * (mean.high - mean.value) / z_95);
}

TEST_CASE("rules beats random, and each of its parts helps") {
  const DuelDeck deck(vanilla_deck());
  const Style random{by_chance, by_chance, by_chance};
  const Proportion whole = played(deck, deck, {}, random, 4000).rate(Outcome::win);
  CHECK(whole.low > 0.85);
  CHECK(played(deck, deck, {.attack = by_chance}, random, 4000).rate(Outcome::win).high < whole.low - 0.03);
  CHECK(played(deck, deck, {.block = by_chance}, random, 4000).rate(Outcome::win).high < whole.low - 0.03);
  CHECK(played(deck, deck, {.cast = by_chance}, random, 4000).rate(Outcome::win).p <= whole.p);
}

TEST_CASE("17 lands beat 10 and 24") {
  const DuelDeck usual(vanilla_deck());
  const DuelDeck other(vanilla_deck(GENERATE(10, 24)));
  REQUIRE(other.sim.library.size() == 40);
  const MatchTotals totals = played(usual, other, {}, {}, 2000);
  CHECK(totals.rate(Outcome::win).low > totals.rate(Outcome::loss).high);
}

TEST_CASE("a paired rate's interval holds the truth 95 times in 100, however alike a pair's games are") {
  // The second game repeats the first, opposes it or is independent of it.
  const int likeness = GENERATE(1, -1, 0);
  int covered = 0;
  for (std::uint64_t run = 0; run < 2000; ++run) {
    Random random(4, run);
    PairedRate rate;
    for (int pair = 0; pair < 200; ++pair) {
      const double luck = random.uniform();
      const double other = likeness == 0 ? random.uniform() : likeness > 0 ? luck : 1 - luck;
      rate.add((luck < 0.3 ? 1 : 0) + (other < 0.3 ? 1 : 0));
    }
    covered += rate.rate().low <= 0.3 && rate.rate().high >= 0.3 ? 1 : 0;
  }
  CHECK(covered / 2000.0 == Approx(0.95).margin(0.02));
}

TEST_CASE("one pair that splits says next to nothing") {
  PairedRate rate;
  rate.add(1);
  CHECK(rate.rate().low == Approx(1 - rate.rate().high));
  CHECK(rate.rate().low < 0.1);
}

TEST_CASE("pairs that all split leave room for the stalls that were not seen") {
  PairedRate wins;
  PairedRate stalls;
  for (int pair = 0; pair < 200; ++pair) {
    wins.add(1);
    stalls.add(0);
  }
  CHECK(wins.rate().low == Approx((1 - stalls.rate().high) / 2).margin(0.0005));
}

TEST_CASE("a style is one name or three") {
  CHECK(Style::parse("Random/rules/search") == Style{by_chance, PlayerKind::rules, PlayerKind::search});
  CHECK(Style::parse("rules/rules/rules").value_or(Style{by_chance}).name() == "rules");
  CHECK_FALSE((Style::parse("rules/random") || Style::parse("best") || Style::parse("")));
}
