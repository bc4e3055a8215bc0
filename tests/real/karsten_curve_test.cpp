#include "core/support/intervals.hpp"
#include "core/support/text.hpp"
#include "sim/goldfish/goldfish.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/sim_decks.hpp"

using namespace ninthpick;
using namespace ninthpick::test;

TEST_CASE("the goldfish reproduces the exact values of Karsten's best curves") {
  const std::string table = read_file(shared("reference/karsten-curve-40-exact.tsv"));
  int row = 0;
  for (const auto line : split(table, '\n')) {
    const auto cells = split(line, '\t');
    // The best five, and a spread of the rest.
    if (cells.size() != 9 || !parse_int(cells[0]) || (++row > 5 && row % 45 != 0)) continue;
    std::vector<int> spells(5);
    for (std::size_t i = 0; i < spells.size(); ++i) spells[i] = *parse_int(cells[i]);
    const SimDeck deck = curve_deck(spells, *parse_int(cells[5]));
    const Dealer dealer(deck, MulliganRule::lands);
    Goldfish goldfish(deck, Casting::dearest_first);
    for (const PlayOrder order : {PlayOrder::play, PlayOrder::draw}) {
      Tally tally;
      for (std::uint64_t game = 0; game < 400'000; ++game) {
        Random random(static_cast<std::uint64_t>(row), game);
        tally.add(goldfish.play(dealer, order, random).curve_value);
      }
      INFO(line);
      // The standard error is about 0.027.
      CHECK(tally.mean().value == Approx(*parse_double(cells[order == PlayOrder::play ? 6 : 7])).margin(0.1));
    }
  }
  CHECK(row == 141);
}
