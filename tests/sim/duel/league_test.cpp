#include "sim/duel/matches/league.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/duel_boards.hpp"

using namespace ninthpick;
using namespace ninthpick::duel;

TEST_CASE("a deck's main colours leave out its splash") {
  const auto colors_of = [](const std::string& spells) {
    return main_colors(test::listed_deck("17 Wastes\n" + spells)).letters();
  };
  CHECK(colors_of("9 Elf | {G} | 1/1\n8 Imp | {B} | 1/1\n2 Orc | {R} | 1/1\n") == "BG");
  CHECK(colors_of("9 Elf | {G} | 1/1\n8 Frog | {G/U} | 1/1\n2 Orc | {R} | 1/1\n") == "RG");
  CHECK(colors_of("9 Elf | {G} | 1/1\n8 Frog | {G/U} | 1/1\n") == "G");
  CHECK(colors_of("9 Golem | {3} | 3/3\n").empty());
}

TEST_CASE("a standing's interval covers the true score, even when a round's games all go alike") {
  constexpr int trials = 2000;
  constexpr double truth = 0.3;
  Random random(5);
  int covered = 0;
  for (int trial = 0; trial < trials; ++trial) {
    Standing standing;
    for (int index = 0; index < 100; ++index) {
      const double luck = random.uniform();
      const Outcome outcome = luck < 0.2 ? Outcome::win : luck < 0.4 ? Outcome::stall : Outcome::loss;
      Record round;
      for (int game = 0; game < 6; ++game) round.add(outcome);
      standing.add(round);
    }
    const Proportion score = standing.score();
    covered += static_cast<int>(score.low <= truth && truth <= score.high);
  }
  CHECK(covered > 0.93 * trials);
  CHECK(covered < 0.975 * trials);
}

TEST_CASE("a league that is stopped has played every match as often") {
  std::vector<std::shared_ptr<const DuelDeck>> decks;
  for (const int lands : {10, 17, 24}) decks.push_back(std::make_shared<DuelDeck>(test::vanilla_deck(lands)));
  const auto result = play_league(
      decks, {}, {.games = 1'000'000, .threads = 2, .go_on = [](std::uint64_t) { return false; }});
  REQUIRE(result.games > 0);
  CHECK(result.games < 1'000);
  for (std::size_t deck = 0; deck < decks.size(); ++deck) {
    const std::size_t next = (deck + 1) % decks.size();
    CHECK(result.totals.of(deck, next).games() == 2 * result.games);
    CHECK(result.totals.of(deck, next).rate(Outcome::win).p ==
          result.totals.of(next, deck).rate(Outcome::loss).p);
  }
}
