#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "app/demo/invented/bot_league.hpp"
#include "app/demo/invented/invented_set.hpp"
#include "core/drafts/draft_id.hpp"
#include "tests/support/catch.hpp"

using namespace ninthpick;

namespace {

int mana_value_of(const std::string& cost) {
  int total = 0;
  for (const char symbol : cost) {
    if (symbol != '{' && symbol != '}') total += is_digit(symbol) ? symbol - '0' : 1;
  }
  return total;
}

std::vector<NameId> passed(const Pick& pick) {
  std::vector<NameId> rest(pick.cards.begin(), pick.cards.end());
  std::erase(rest, pick.taken[0]);
  return rest;
}

/// The share of the sightings of card 0 at which it was taken.
template <class Filter>
double take_rate(const std::vector<Draft>& drafts, Filter counts) {
  double seen = 0;
  double taken = 0;
  for (const Draft& draft : drafts) {
    if (!counts(draft)) continue;
    for (const Pick pick : draft.picks) {
      seen += static_cast<double>(std::ranges::count(pick.cards, 0U));
      taken += pick.taken[0] == 0 ? 1 : 0;
    }
  }
  return taken / seen;
}

}  // namespace

TEST_CASE("every seed gives a whole set of well-formed cards") {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const InventedSet set = invent_set(seed);
    std::map<Rarity, int> rarities;
    std::set<std::string> names;
    for (const InventedCard& made : set.cards) {
      const CardFace& face = made.card.faces.at(0);
      ++rarities[made.rarity()];
      names.insert({made.card.name, made.card.name_ja});
      REQUIRE(mana_value_of(face.mana_cost) == made.card.mana_value);
      REQUIRE(face.power.empty() == (face.type_line.find("Creature") == std::string::npos));
      REQUIRE(face.text.find('~') == std::string::npos);
    }
    CHECK(names.size() == 2 * set.cards.size());
    CHECK(rarities == std::map<Rarity, int>{{Rarity::basic, 5},
                                            {Rarity::common, 101},
                                            {Rarity::uncommon, 80},
                                            {Rarity::rare, 53},
                                            {Rarity::mythic, 15}});
  }
  CHECK(invent_set(1).cards[7].card == invent_set(1).cards[7].card);
  CHECK(invent_set(1).cards[7].card != invent_set(2).cards[7].card);
}

TEST_CASE("the set's catalogue knows its cards and the odds that boosters really have") {
  const InventedSet set = invent_set(1);
  const MemoryLookup catalogue = set.lookup();
  CHECK(catalogue.find(set.cards[3].card.name_ja) == set.cards[3].card);
  CHECK(catalogue.names_in_set("NPK").size() == set.cards.size());

  constexpr int boosters = 8000;
  std::map<std::string, double> opened;
  for (const Draft& draft : BotLeague(set, {.rounds = 1}).drafts(boosters)) {
    for (const NameId card : draft.picks[0].cards) ++opened[draft.name_of(card)];
  }
  double size = 0;
  for (const BoosterOdds& odds : catalogue.booster_odds("NPK", Platform::paper)) {
    const double expected = odds.copies * boosters;
    CHECK(std::abs(opened[odds.name] - expected) < 4.5 * std::sqrt(expected));
    size += odds.copies;
  }
  CHECK(size == Approx(15));
}

TEST_CASE("packs go round the table, and back the other way") {
  const auto seats = static_cast<std::size_t>(GENERATE(4, 8));
  const auto size = static_cast<std::size_t>(GENERATE(14, 15));
  const auto pod =
      BotLeague(invent_set(1), {.seats = static_cast<int>(seats), .booster_size = static_cast<int>(size)})
          .pod(5);
  REQUIRE(pod.size() == seats);
  for (std::size_t seat = 0; seat < seats; ++seat) {
    const Draft& draft = pod[seat];
    REQUIRE(draft.picks.size() == 3 * size);
    CHECK(draft.id == draft_id_from_pack(draft.picks[0].cards, *draft.names));
    CHECK(draft.owner() == "Bot " + std::to_string(seat + 1));
    CHECK(draft.set.name() == "NPK");
    for (std::size_t i = 0; i < draft.picks.size(); ++i) {
      const Pick pick = draft.picks[i];
      REQUIRE(pick.cards.size() == size - i % size);
      if (pick.cards.size() == 1) continue;
      const Draft& next = pod[(seat + (pick.pack == 2 ? seats - 1 : 1)) % seats];
      REQUIRE(std::ranges::equal(passed(pick), next.picks[i + 1].cards));
    }
  }
}

TEST_CASE("drafts depend on the seed and not on the threads") {
  const InventedSet set = invent_set(1);
  const auto one = BotLeague(set).drafts(100, 1);
  const auto three = BotLeague(set).drafts(100, 3);
  REQUIRE(one.size() == 100);
  CHECK(std::ranges::equal(one, three, {}, &Draft::picks, &Draft::picks));
  CHECK(one[17].picks == BotLeague(set).pod(2)[1].picks);
  CHECK(one[0].id != BotLeague(set, {.seed = 2}).pod(0)[0].id);
}

TEST_CASE("first picks follow the logit of the true strengths") {
  const InventedSet set = invent_set(3);
  double expected = 0;
  double rares_taken = 0;
  for (const Draft& draft : BotLeague(set, {.rounds = 1}).drafts(8000)) {
    const Pick first = draft.picks[0];
    double total = 0;
    for (const NameId card : first.cards) total += std::exp(set.cards[card].strength);
    expected += std::exp(set.cards[first.cards[0]].strength) / total;
    rares_taken += first.taken[0] == first.cards[0] ? 1 : 0;
  }
  CHECK(std::abs(rares_taken - expected) < 3 * std::sqrt(expected));
}

TEST_CASE("commitment gathers a pool into two colours") {
  const InventedSet set = invent_set(1);
  const auto share_of_two_colors = [&](const LeagueOptions& options) {
    double most = 0;
    double all = 0;
    for (const Draft& draft : BotLeague(set, options).drafts(80)) {
      std::array<int, 5> pool{};
      for (const Pick pick : draft.picks) {
        const std::string letters = set.cards[pick.taken[0]].card.colors.letters();
        if (letters.size() != 1) continue;
        ++pool.at(color_letters.find(letters));
        ++all;
      }
      std::ranges::sort(pool);
      most += pool[3] + pool[4];
    }
    return most / all;
  };
  CHECK(share_of_two_colors({}) > 0.75);
  CHECK(share_of_two_colors({.commitment = 0}) < 0.6);
}

TEST_CASE("planted effects show only where they were planted") {
  const InventedSet set = invent_set(1);
  SECTION("from a day") {
    const auto drafts = BotLeague(set, {.shifts = {{.card = 0, .amount = 12, .from_day = 14}}}).drafts(800);
    CHECK(take_rate(drafts, [](const Draft& draft) { return draft.time.value >= "2024-03-15"; }) > 0.9);
    CHECK(take_rate(drafts, [](const Draft& draft) { return draft.time.value < "2024-03-15"; }) < 0.4);
  }
  SECTION("in a seat") {
    const LeagueOptions options{.shifts = {{.card = 0, .amount = 12, .seat = 2}},
                                .contributors = {"", "fan"}};
    const auto drafts = BotLeague(set, options).drafts(800);
    CHECK(take_rate(drafts, [](const Draft& draft) { return draft.contributor == "fan"; }) > 0.9);
    CHECK(take_rate(drafts, [](const Draft& draft) { return draft.contributor.empty(); }) < 0.4);
  }
}

TEST_CASE("a league that cannot be played is refused") {
  const InventedSet set = invent_set(1);
  CHECK_THROWS_WITH(BotLeague(set, {.booster_size = 31}),
                    "a bot league's booster size is 31; make it 6 to 30");
  CHECK_THROWS_WITH(BotLeague(set, {.seats = 0}), mentions("seats"));
  CHECK_THROWS_WITH(BotLeague(set, {.shifts = {{.card = 254}}}), mentions("shifted card"));
}
