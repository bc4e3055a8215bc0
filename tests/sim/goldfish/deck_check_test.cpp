#include "sim/goldfish/deck_check.hpp"

#include <cmath>
#include <numeric>

#include "tests/support/catch.hpp"
#include "tests/support/sim_decks.hpp"

namespace ninthpick {
namespace {

using test::basic;
using test::Entry;

constexpr CheckRules no_mulligans{.mulligan = MulliganRule::none};

Entry tap_land(int count, const std::string& name, const std::string& mana) {
  return {count, name, "", "Land", "This land enters tapped.\n{T}: Add " + mana + "."};
}

Entry fetch_land(int count, bool tapped) {
  return {count, tapped ? "Slow Path" : "Quick Path", "", "Land",
          std::string("{T}, Sacrifice this land: Search your library for a basic land card, put it onto the "
                      "battlefield") +
              (tapped ? " tapped" : "") + ", then shuffle."};
}

/// With one "Spell" of that cost, and others to make up the size.
SimDeck deck_of(std::vector<Entry> entries, const std::string& cost, int size = 40) {
  int cards = 1;
  for (const Entry& entry : entries) cards += entry.count;
  entries.push_back({1, "Spell", cost});
  entries.push_back({size - cards, "Filler", "{9}"});
  return test::sim_deck(entries);
}

Castability odds_of(const SimDeck& deck, PlayOrder order, const CheckRules& rules = no_mulligans,
                    std::uint64_t games = 1) {
  const DeckCheck check = check_deck(deck, rules, {.games = games});
  const auto spell = std::ranges::find(check.spells, test::kind_of(deck, "Spell"), &CheckedSpell::card);
  return check.on(order).spells.at(static_cast<std::size_t>(spell - check.spells.begin()));
}

/// The chance of at least `wanted` of `copies` among the first cards of forty.
double at_least(int wanted, int copies, int cards) {
  if (wanted <= 0) return 1;
  std::vector<double> chances{1};
  for (int seen = 0; seen < cards; ++seen) {
    chances.push_back(0);
    for (int hits = seen; hits >= 0; --hits) {
      const double moved = chances[hits] * (copies - hits) / (40 - seen);
      chances[hits + 1] += moved;
      chances[hits] -= moved;
    }
  }
  return std::accumulate(chances.begin() + wanted, chances.end(), 0.0);
}

/// Plays out every order of land drops in one shuffled deck, turn by turn.
struct SlowGame {
  const SimDeck& deck;
  const Use& spell;
  PlayOrder order;
  std::vector<CardKind> cards = deck.library;
  std::vector<bool> gone = std::vector<bool>(cards.size());

  [[nodiscard]] std::size_t seen_by(int turn) const { return 6 + turn + (order == PlayOrder::draw ? 1 : 0); }

  bool casts(int turn, int lands, const std::vector<ManaKinds>& sources) {
    if (turn > spell.value) return test::can_pay_any(sources, spell.ways);
    for (std::size_t card = 0; card < seen_by(turn); ++card) {
      if (deck.cards[cards[card]].land && enters(card, turn, lands, sources, false)) return true;
    }
    return casts(turn + 1, lands, sources);
  }

  bool enters(std::size_t card, int turn, int lands, std::vector<ManaKinds> sources, bool tapped) {
    if (gone[card]) return false;
    const LandFace& land = *deck.cards[cards[card]].land;
    tapped = tapped || land.enters_tapped(lands);
    if (!tapped || turn < spell.value) sources.insert(sources.end(), land.mana.begin(), land.mana.end());
    gone[card] = true;
    bool found = land.fetches.none() && casts(turn + 1, lands + 1, sources);
    KindSet untried = land.fetches;
    for (std::size_t target = cards.size() - 1; target >= seen_by(turn) && !found; --target) {
      if (!untried[cards[target]] || gone[target]) continue;
      untried.reset(cards[target]);
      found = enters(target, turn, lands, sources, tapped);
    }
    gone[card] = false;
    return found;
  }
};

void check_close(double exact, double estimate, double games) {
  CHECK(std::abs(exact - estimate) <= 4 * std::sqrt(exact * (1 - exact) / games) + 1e-9);
}

std::vector<Entry> awkward_lands() {
  return {basic(4, "Plains"),
          basic(1, "Mountain"),
          basic(1, "Wastes"),
          tap_land(4, "Gate", "{R} or {W}"),
          tap_land(1, "Grove", "{G}"),
          fetch_land(2, true),
          fetch_land(1, false),
          {2, "Fast Land", "", "Land",
           "This land enters tapped unless you control two or fewer other lands.\n{T}: Add {R} or {G}."},
          {1, "Tomb", "", "Land", "{T}: Add {C}{C}."}};
}

TEST_CASE("Lands that all enter tapped are a turn late") {
  for (const std::string cost : {"{W}", "{2}{W}"})
    CHECK(odds_of(deck_of({tap_land(17, "Gate", "{W}")}, cost), PlayOrder::draw).castable.p == 0);
  // Two lands pay for this one, so those held by turn 2 are in time for turn 3.
  const SimDeck deck = deck_of({tap_land(17, "Gate", "{W}")}, "{1}{W}{W/P}");
  CHECK(odds_of(deck, PlayOrder::play).castable.p == Approx(at_least(2, 17, 8)));
}

TEST_CASE("A tap land pays if it was held, and not if it is drawn on the turn") {
  const SimDeck deck = deck_of({tap_land(1, "Gate", "{W}"), basic(37, "Island")}, "{1}{W}");
  CHECK(odds_of(deck, PlayOrder::play).castable.p == Approx(7.0 / 40));
  CHECK(odds_of(deck, PlayOrder::draw).castable.p == Approx(8.0 / 40));
  CHECK(odds_of(deck_of({basic(1, "Plains"), basic(37, "Island")}, "{1}{W}"), PlayOrder::play).castable.p ==
        Approx(8.0 / 40));
}

TEST_CASE("A fetch land finds only what the library still has") {
  const std::vector<Entry> lands{basic(1, "Mountain"), basic(12, "Plains"), fetch_land(4, false)};
  CHECK(odds_of(deck_of(lands, "{R}"), PlayOrder::play).castable.p == Approx(at_least(1, 5, 7)));
  CHECK(odds_of(deck_of(lands, "{R}{R}"), PlayOrder::draw).castable.p == 0);
}

TEST_CASE("A hand full of fetch lands is judged without trying all that they could find") {
  // Ten fetch lands with five targets each have ten million outcomes.
  std::vector<Entry> lands{fetch_land(12, false)};
  const int copies = GENERATE(1, 2);
  for (const char* name : {"Plains", "Island", "Swamp", "Mountain", "Forest"})
    lands.push_back(basic(copies, name));
  const SimDeck deck = deck_of(lands, "{W}{W}{U}{U}{B}{B}{R}{R}{G}{G}");
  const CheckedSpell spell = checked_spells(deck).back();
  const SpellLands seen(deck, spell.card, deck.cards[spell.card].uses.front());
  const auto fetch =
      std::ranges::find_if(deck.library, [&](CardKind card) { return deck.cards[card].land->fetches.any(); });
  GroupCounts held(seen.copies().size(), 0);
  held[seen.group_of(*fetch)] = 10;
  CHECK(seen.can_cast(held, std::nullopt) == (copies == 2));
  held[seen.group_of(*fetch)] = 9;
  CHECK_FALSE(seen.can_cast(held, std::nullopt));
}

TEST_CASE("{C} needs colourless mana, and {2/W} takes either payment") {
  CHECK(odds_of(deck_of({basic(17, "Plains")}, "{C}"), PlayOrder::play).castable.p == 0);
  CHECK(odds_of(deck_of({basic(14, "Plains"), basic(3, "Wastes")}, "{C}"), PlayOrder::play).castable.p ==
        Approx(at_least(1, 3, 7)));
  const Castability white = odds_of(deck_of({basic(17, "Plains")}, "{2/W}{2/W}"), PlayOrder::play);
  CHECK(white.castable.p == Approx(at_least(2, 17, 10)));
  CHECK(white.given_lands->p == 1);
  CHECK(odds_of(deck_of({basic(17, "Island")}, "{2/W}{2/W}"), PlayOrder::play).castable.p ==
        Approx(at_least(4, 17, 10)));
}

TEST_CASE("A land on a spell's back pays for other spells, and for other copies") {
  ResolvedDeck list = test::resolved_deck({{3, "Two Faces", "{G}"}, {37, "Other", "{G}"}});
  Card& card = list.main[0].card;
  card.layout = "modal_dfc";
  card.faces.push_back({.name = "Back", .type_line = "Land", .text = "{T}: Add {G}."});
  const SimDeck deck = make_sim_deck(list);
  const auto exact = check_deck(deck, no_mulligans, {.games = 1}).on(PlayOrder::play).spells;
  CHECK(exact.at(0).castable.p == Approx(at_least(1, 3, 7)));
  CHECK(exact.at(1).castable.p == Approx(at_least(1, 2, 7)));
  const DeckCheck dealt =
      check_deck(deck, {.mulligan = MulliganRule::none, .exact_budget = 0}, {.games = 20'000});
  check_close(exact[1].castable.p, dealt.on(PlayOrder::play).spells[1].castable.p, 20'000);
}

TEST_CASE("Exact castability agrees with playing out every order of lands") {
  constexpr int games = 3'000;
  for (const std::string cost : {"{R}", "{R}{W}", "{1}{R}{R}", "{1}{C}{G/W}", "{2/R}{W}", "{2}{R}{W}"}) {
    const SimDeck deck = deck_of(awkward_lands(), cost);
    for (const PlayOrder order : both_orders) {
      CAPTURE(cost, order);
      SlowGame game{deck, deck.cards[test::kind_of(deck, "Spell")].uses[0], order};
      Random random(7);
      int castable = 0;
      for (int played = 0; played < games; ++played) {
        random.shuffle(game.cards);
        castable += game.casts(1, 0, {}) ? 1 : 0;
      }
      const Castability odds = odds_of(deck, order);
      REQUIRE(odds.exact);
      check_close(odds.castable.p, static_cast<double>(castable) / games, games);
    }
  }
}

TEST_CASE("Past the budget, dealt games give the same figures, with mulligans and smoothing") {
  constexpr int games = 30'000;
  const SimDeck deck = deck_of(awkward_lands(), "{1}{R}{W}");
  for (const Smoothing smoothing : {Smoothing::none, Smoothing::arena}) {
    const Castability exact =
        odds_of(deck, PlayOrder::play, {.smoothing = smoothing, .exact_budget = 1'000'000});
    const Castability dealt =
        odds_of(deck, PlayOrder::play, {.smoothing = smoothing, .exact_budget = 0}, games);
    CHECK(exact.exact);
    CHECK_FALSE(dealt.exact);
    CHECK(dealt.castable.low < dealt.castable.high);
    check_close(exact.castable.p, dealt.castable.p, games);
    check_close(exact.given_lands->p, dealt.given_lands->p, games * exact.castable.p);
  }
}

TEST_CASE("Land drops, screw, flood and dead turns are as defined") {
  constexpr int games = 40'000;
  const DeckCheck check = check_deck(test::curve_deck({0, 23}, 17), no_mulligans, {.games = games});
  const CheckedSeat& play = check.on(PlayOrder::play);
  CHECK(play.mulligan_rate.high == 0);
  check_close(1 - at_least(3, 17, 10), play.screw.p, games);
  check_close(at_least(8, 17, 14), check.on(PlayOrder::draw).flood.p, games);
  check_close(at_least(4, 17, 10), play.turns[3].land_drop.p, games);
  CHECK(play.turns[0].dead_turn.p == 1);
  check_close(1 - at_least(2, 17, 8) + at_least(8, 17, 8), play.turns[1].dead_turn.p, games);
  CHECK(play.turns[1].mana_used.value == Approx(2 * play.turns[1].spells_cast.value));
  CHECK(check.curve[2].creatures == 23);
  CHECK(check_deck(test::curve_deck({23}, 17), {}, {.games = 1}).seats[0].mulligan_rate.p ==
        Approx(1 - at_least(2, 17, 7) + at_least(6, 17, 7)));
}

TEST_CASE("Decks with no lands, or with no library left, are checked") {
  const Castability landless = odds_of(deck_of({}, "{1}"), PlayOrder::play, {});
  CHECK(landless.castable.p == 0);
  CHECK_FALSE(landless.given_lands);
  CHECK(odds_of(deck_of({}, "{0}"), PlayOrder::play, {}).castable.p == Approx(1));
  CHECK(odds_of(deck_of({basic(4, "Plains")}, "{3}{W}", 7), PlayOrder::draw).castable.p == 1);
}

}  // namespace
}  // namespace ninthpick
