#include <rapidcheck.h>

#include <cstdlib>
#include <map>

#include "core/support/intervals.hpp"
#include "sim/goldfish/goldfish.hpp"
#include "sim/goldfish/runs.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sim_decks.hpp"

using namespace ninthpick;
using namespace ninthpick::test;

namespace {

thread_local std::size_t allocations = 0;

struct Symbol {
  const char* text;
  ManaKinds kinds;  ///< Any one of these pays it,
  int generic;      ///< and so does this much of anything, if it is not -1.
};
constexpr std::array<Symbol, 12> symbols{{{"{W}", 1, -1},
                                          {"{U}", 2, -1},
                                          {"{B}", 4, -1},
                                          {"{W/U}", 3, -1},
                                          {"{U/B}", 6, -1},
                                          {"{2/W}", 1, 2},
                                          {"{B/P}", 4, 0},
                                          {"{C}", 32, -1},
                                          {"{S}", 64, -1},
                                          {"{1}", 0, 1},
                                          {"{2}", 0, 2},
                                          {"{X}", 0, 0}}};

/// Tries every source for every symbol.
bool pays_by_brute_force(std::vector<ManaKinds> sources, std::span<const Symbol> cost, int generic = 0) {
  if (cost.empty()) return generic <= std::ssize(sources);
  if (cost[0].generic >= 0 && pays_by_brute_force(sources, cost.subspan(1), generic + cost[0].generic))
    return true;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    auto rest = sources;
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(i));
    if ((sources[i] & cost[0].kinds) != 0 && pays_by_brute_force(rest, cost.subspan(1), generic)) return true;
  }
  return false;
}

/// The mana value cast in each of the first turns from this hand, with every draw a card that cannot be cast.
std::vector<int> first_turns(const std::vector<Entry>& hand, std::size_t turns,
                             Casting casting = Casting::most_mana,
                             const std::vector<Entry>& in_library = {}) {
  OpeningHand opening;
  std::vector<Entry> entries = hand;
  entries.insert(entries.end(), in_library.begin(), in_library.end());
  entries.push_back({200, "Brick", "{20}"});
  const SimDeck deck = sim_deck(entries);
  opening.cards.fill(kind_of(deck, "Brick"));
  std::size_t next = 0;
  for (const Entry& entry : hand) {
    for (int copy = 0; copy < entry.count; ++copy) opening.cards.at(next++) = kind_of(deck, entry.name);
  }
  Library library;
  Dealer{deck}.set_up(opening, library);
  Random random(1);
  const GameRecord record = Goldfish(deck, casting).play(opening, library, PlayOrder::play, random);
  std::vector<int> mana(turns);
  for (std::size_t turn = 0; turn < turns; ++turn) mana[turn] = record.turns.at(turn).mana;
  return mana;
}

}  // namespace

// AddressSanitizer has its own operator new.
#ifndef NINTHPICK_SANITIZED
[[gnu::noinline]] void* operator new(std::size_t bytes) {
  ++allocations;
  if (void* memory = std::malloc(std::max<std::size_t>(bytes, 1))) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
  std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
  std::free(memory);
}

TEST_CASE("a game allocates nothing") {
  const SimDeck deck = sim_deck({basic(9, "Plains"),
                                 basic(8, "Island"),
                                 {12, "A", "{1}{W}"},
                                 {11, "B", "{2}{U}", "Sorcery", "Draw two cards."}});
  const Dealer dealer(deck, MulliganRule::lands, Smoothing::arena);
  Goldfish goldfish(deck);
  const std::size_t before = allocations;
  for (std::uint64_t game = 0; game < 2000; ++game) {
    Random random(1, game);
    goldfish.play(dealer, PlayOrder::play, random);
  }
  const std::size_t after = allocations;
  CHECK(before > 0);
  CHECK(after == before);
}
#endif

TEST_CASE("Wilson's interval has its textbook values") {
  CHECK(Proportion::wilson(50, 100).low == Approx(0.4038).margin(5e-5));
  CHECK(Proportion::wilson(50, 100).high == Approx(0.5962).margin(5e-5));
  CHECK(Proportion::wilson(0, 100).low == 0);
  CHECK(Proportion::wilson(0, 100).high == Approx(0.0370).margin(5e-5));
}

TEST_CASE("payment agrees with a brute-force solver") {
  int payable = 0;
  CHECK(rc::check([&](std::uint64_t seed) {
    Random random(seed);
    for (int trial = 0; trial < 100; ++trial) {
      std::vector<Symbol> cost(random.below(6));
      std::string text;
      for (Symbol& symbol : cost) text += (symbol = symbols.at(random.below(symbols.size()))).text;
      std::vector<ManaKinds> sources(random.below(7));
      for (ManaKinds& source : sources)
        source = std::to_array<ManaKinds>({1, 2, 4, 3, 5, 6, 31, 32, 33, 65, 96}).at(random.below(11));
      const bool expected = pays_by_brute_force(sources, cost);
      RC_ASSERT(test::can_pay_any(sources, ways_to_pay(ManaCost(text))) == expected);
      payable += expected ? 1 : 0;
    }
  }));
  CHECK((payable > 2000 && payable < 8000));
  CHECK(ways_to_pay(ManaCost("{X}{X}{2/W}{B/P}{1}"), 3) == Ways{{7, {1}}, {9, {}}});
  CHECK(ways_to_pay(ManaCost("{Q}")).empty());
}

TEST_CASE("every order of a library is equally likely, and bottomed cards come last") {
  const SimDeck deck = curve_deck({1, 1, 1, 1}, 1);
  std::map<std::vector<CardKind>, double> counts;
  constexpr int deals = 60000;
  Library library;
  for (std::uint64_t deal = 0; deal < deals; ++deal) {
    Random random(1, deal);
    library.reset(deck);
    std::vector<CardKind> order;
    while (!library.empty()) order.push_back(library.draw(random));
    ++counts[order];
  }
  REQUIRE(counts.size() == 120);
  double chi_squared = 0;
  for (const auto& entry : counts) chi_squared += std::pow(entry.second - deals / 120.0, 2) / (deals / 120.0);
  // The 0.1% and 99.9% points for 119 degrees of freedom.
  CHECK((chi_squared > 77 && chi_squared < 173));

  Random random(2);
  library.reset(deck);
  const CardKind bottomed = library.draw(random);
  library.put_on_bottom(bottomed);
  for (int draw = 0; draw < 4; ++draw) CHECK(library.draw(random) != bottomed);
  CHECK(library.draw(random) == bottomed);
}

TEST_CASE("the goldfish plays worked hands well") {
  using Mana = std::vector<int>;
  const Entry gate{1, "Gate", "", "Land", "Gate enters tapped.\n{T}: Add {W} or {U}."};
  // The right land first; a tap land when there is nothing to cast.
  CHECK(first_turns({basic(1, "Plains"), basic(1, "Island"), {1, "A", "{U}"}, {1, "B", "{W}{U}"}}, 2) ==
        Mana{1, 2});
  CHECK(first_turns({basic(1, "Plains"), gate, {1, "B", "{W}{U}"}}, 2) == Mana{0, 2});
  CHECK(first_turns({{2, gate.name, "", "Land", gate.text}, {1, "B", "{W}{U}"}}, 3) == Mana{0, 0, 2});
  // It sets up a double symbol a turn ahead.
  CHECK(first_turns({basic(2, "Plains"), basic(2, "Island"), {1, "B", "{U}{U}"}}, 2) == Mana{0, 2});
  // Two spells cannot share one Plains.
  CHECK(first_turns({basic(1, "Plains"), basic(2, "Island"), {3, "A", "{W}"}}, 3) == Mana{1, 1, 1});
  // Each way of casting.
  const std::vector<Entry> hand{basic(4, "Plains"), {2, "Two", "{1}{W}"}, {1, "Three", "{2}{W}"}};
  CHECK(first_turns(hand, 4) == Mana{0, 2, 3, 2});
  const Entry sol{1, "Tomb", "", "Land", "{T}: Add {C}{C}{C}{C}."};
  CHECK(first_turns({sol, {2, "Two", "{2}"}, {1, "Three", "{3}"}}, 1) == Mana{4});
  CHECK(first_turns({sol, {2, "Two", "{2}"}, {1, "Three", "{3}"}}, 1, Casting::dearest_first) == Mana{3});
  // Other kinds of cost.
  CHECK(first_turns({basic(3, "Island"), {1, "A", "{2/W}"}, {1, "B", "{C}"}}, 3) == Mana{0, 2, 0});
  CHECK(first_turns({basic(3, "Island"), {1, "A", "{5}{G}", "Creature", "Morph {4}{G}"}}, 3) ==
        Mana{0, 0, 3});
  // Mana creatures wait a turn; a rock does not, and cannot pay for itself.
  CHECK(first_turns({basic(2, "Forest"), {1, "Elf", "{G}", "Creature", "{T}: Add {G}."}, {1, "B", "{2}{G}"}},
                    2) == Mana{1, 3});
  CHECK(first_turns({basic(2, "Forest"), {1, "Rock", "{2}", "Artifact", "{T}: Add {W}."}, {1, "A", "{W}"}},
                    2) == Mana{0, 3});
  CHECK(first_turns({basic(2, "Forest"),
                     {1, "Rock", "{2}", "Artifact", "{T}: Add {C}."},
                     {1, "Brute", "{G}{G}{G}"},
                     {2, "A", "{1}{G}"}},
                    2) == Mana{0, 2});
  // Fetching and landcycling find the colour that is lacking.
  const Entry wilds{1, "Wilds", "", "Land",
                    "{T}, Sacrifice Wilds: Search your library for a basic land card, put it onto the "
                    "battlefield tapped, then shuffle."};
  CHECK(first_turns({wilds, basic(1, "Plains"), {1, "B", "{W}{U}"}}, 2, Casting::most_mana,
                    {basic(1, "Island"), basic(1, "Swamp")}) == Mana{0, 2});
  CHECK(
      first_turns({basic(2, "Plains"), {1, "Ox", "{7}", "Creature", "Islandcycling {2}"}, {1, "B", "{2}{U}"}},
                  4, Casting::most_mana, {basic(1, "Island")}) == Mana{0, 0, 0, 3});
}

TEST_CASE("lands that a spell draws are not counted as dealt") {
  const SimDeck deck = sim_deck({basic(30, "Island"), {1, "Study", "{U}", "Sorcery", "Draw three cards."}});
  OpeningHand hand;
  hand.cards[0] = kind_of(deck, "Study");
  Library library;
  Dealer{deck}.set_up(hand, library);
  Random random(1);
  CHECK(Goldfish(deck).play(hand, library, PlayOrder::play, random).turns.back().lands_seen == 12);
  CHECK(library.size() == 15);
}

TEST_CASE("decks of many colours and cards play as a small one does") {
  // Unplayable cards with other symbols push the deck onto the wider engines, and change no game.
  const auto values = [](int kinds, const std::vector<std::string>& costs) {
    std::vector<Entry> entries{basic(20, "Plains"),
                               basic(20, "Island"),
                               {20, "A", "{W}"},
                               {20, "B", "{1}{U}{U}"},
                               {20, "C", "{2}{W}{U}"}};
    for (int i = 0; i < kinds; ++i)
      entries.push_back({140 / kinds, "Brick " + std::to_string(i),
                         "{40}" + costs[static_cast<std::size_t>(i) % costs.size()]});
    const SimDeck deck = sim_deck(entries);
    const Dealer dealer(deck, MulliganRule::lands);
    Goldfish goldfish(deck);
    Tally tally;
    for (std::uint64_t game = 0; game < 3000; ++game) {
      Random random(1, game);
      tally.add(goldfish.play(dealer, PlayOrder::draw, random).curve_value);
    }
    return tally.mean().value;
  };
  const double small = values(1, {""});
  CHECK(small > 5);
  CHECK(values(2, {"{B}"}) == Approx(small).epsilon(0.01));
  CHECK(values(70, {"{B}", "{R}", "{G}"}) == Approx(small).epsilon(0.01));
  CHECK(values(140, {"{B}", "{R}", "{G}", "{C}", "{S}"}) == Approx(small).epsilon(0.01));
}

TEST_CASE("a run gives the same totals on any number of threads, and a stopped one is its first games") {
  const auto play = [](std::uint64_t first, std::uint64_t end) {
    Tally tally;
    for (std::uint64_t game = first; game < end; ++game) tally.add(Random(7, game).below(100));
    return tally;
  };
  for (const unsigned threads : {1U, 5U})
    CHECK(run_games({.games = 30001, .threads = threads}, 10, play).totals.sum == play(0, 30001).sum);
  const auto stopped =
      run_games({.games = 30001, .threads = 3, .go_on = [](std::uint64_t) { return false; }}, 10, play);
  CHECK((stopped.games >= 10 && stopped.games <= 30));
  CHECK(stopped.totals.sum == play(0, stopped.games).sum);
}
