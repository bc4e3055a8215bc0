#include "analysis/sets/set_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "analysis/sets/card_filter.hpp"
#include "core/cards/memory_lookup.hpp"
#include "core/support/random.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/written_drafts.hpp"

namespace ninthpick {
namespace {

using test::written_card;
using test::written_draft;
using Names = std::vector<std::string>;

const CardRow& row(const SetTable& table, std::string_view name) {
  const auto found =
      std::ranges::find_if(table.rows, [&](const CardRow& each) { return each.card.name == name; });
  REQUIRE(found != table.rows.end());
  return *found;
}

Names names(const SetTable& table, const CardFilter& filter = {}) {
  Names result;
  for (const CardRow* each : filter_rows(table, filter).rows) result.push_back(each->card.name);
  return result;
}

SetTable table_of(std::string_view set, std::vector<Draft> drafts, const CardLookup& cards) {
  return make_set_table(*DraftSet::parse(set), DraftList(std::move(drafts)), cards);
}

/// Boosters of three cards: two of the commons Ant, Bee and Cat, and one of the rares Drake and Elk.
void add_small_set(MemoryLookup& cards, bool with_booster) {
  std::vector<BoosterOdds> odds;
  for (const char* name : {"Ant", "Bee", "Cat"}) odds.push_back({name, Rarity::common, 2.0 / 3});
  for (const char* name : {"Drake", "Elk"}) odds.push_back({name, Rarity::rare, 0.5});
  for (const auto& entry : odds) cards.add(written_card(entry.name, "{G}", entry.rarity));
  cards.add({.code = "AAA", .name = "Animals", .mtgo_code = "AA"},
            with_booster ? odds : std::vector<BoosterOdds>());
}

Draft small_draft() {
  return written_draft({{1, 1, "Ant,Bee,Drake", "Drake"}, {1, 2, "Bee,Cat", "Bee"}, {1, 3, "Cat", "Cat"}});
}

TEST_CASE("booster odds and observed odds give the scores worked out on paper") {
  const bool with_booster = GENERATE(true, false);
  MemoryLookup cards;
  add_small_set(cards, with_booster);
  const SetTable table = table_of(GENERATE("AAA", "AA"), {small_draft()}, cards);
  CHECK(table.odds == (with_booster ? OddsSource::booster : OddsSource::observed));
  CHECK(table.drafts == 1);
  CHECK(table.picks == 3);
  CHECK(names(table) == Names{"Drake", "Ant", "Bee", "Cat", "Elk"});
  CHECK(row(table, "Bee").score == 1.5);
  CHECK(row(table, "Cat").score == 3.0);
  CHECK(row(table, "Drake").expected_copies == 0.5);
  CHECK(row(table, "Elk").rarity == Rarity::rare);
  CHECK_FALSE(row(table, "Elk").score);
}

TEST_CASE("with many unopened packs, a card of the set that none held is not in its boosters") {
  MemoryLookup cards;
  add_small_set(cards, false);
  const SetTable table = table_of("AAA", std::vector(10, small_draft()), cards);
  CHECK(row(table, "Drake").expected_copies == 1);
  CHECK(table.rows.size() == 4);
}

TEST_CASE("a card that boosters do not hold has counts but no score") {
  MemoryLookup cards;
  add_small_set(cards, true);
  const SetTable table = table_of("AAA", {written_draft({{1, 2, "Stray,Cat", "Stray"}})}, cards);
  CHECK(names(table, {.top = 3}) == Names{"Cat", "Stray", "Ant"});
  CHECK_FALSE(row(table, "Stray").score);
  CHECK(row(table, "Stray").counts.times_passed == 1);
  CHECK(table.unknown_cards == 1);
}

TEST_CASE("without a catalogue every card has the same odds, and the copies opened say what is thin") {
  const SetTable table = table_of("AAA", std::vector(3, small_draft()), MemoryLookup());
  CHECK(table.odds == OddsSource::uniform);
  CHECK(row(table, "Cat").score == 6 / 0.75);
  CHECK(row(table, "Cat").rarity == Rarity::unknown);
  CHECK(row(table, "Cat").thin);
  CHECK_FALSE(row(table, "Drake").thin);
}

TEST_CASE("rares stay thin for longer than commons") {
  MemoryLookup cards;
  add_small_set(cards, true);
  CHECK(names(table_of("AAA", std::vector(5, small_draft()), cards), {.hide_thin = true}) ==
        Names{"Ant", "Bee", "Cat"});
  CHECK_FALSE(row(table_of("AAA", std::vector(6, small_draft()), cards), "Drake").thin);
}

TEST_CASE("the odds of mixed boosters are averaged, and named after the least certain") {
  MemoryLookup cards;
  add_small_set(cards, true);
  const Draft draft = written_draft({{1, 2, "Ant", "Ant"}, {3, 2, "Ant,Yak", "Yak"}});
  SetTable table = table_of("AAA-AAA-BBB", {draft}, cards);
  CHECK(table.odds == OddsSource::uniform);
  CHECK(row(table, "Yak").score == 3.0);

  cards.add(written_card("Yak", "{W}", Rarity::common, "BBB"));
  cards.add({.code = "BBB"}, {{"Yak", Rarity::common, 0.25}, {"Ant", Rarity::uncommon, 0.5}});
  table = table_of("AAA-AAA-BBB", {draft}, cards);
  CHECK(table.odds == OddsSource::booster);
  CHECK(row(table, "Yak").score == 12.0);
  CHECK(row(table, "Ant").expected_copies == Approx((2.0 / 3 + 2.0 / 3 + 0.5) / 3));
  CHECK(row(table, "Ant").rarity == Rarity::common);
}

TEST_CASE("drafts on Arena use Arena's boosters") {
  struct TwoPlatforms : MemoryLookup {
    std::vector<BoosterOdds> booster_odds(std::string_view /*code*/, Platform platform) const override {
      return {{"Cat", Rarity::common, platform == Platform::arena ? 0.25 : 0.5}};
    }
  };
  Draft arena = small_draft();
  arena.source = GENERATE(sources::arena, sources::seventeen_lands);
  CHECK(row(table_of("AAA", {arena}, TwoPlatforms()), "Cat").expected_copies == 0.25);
  CHECK(row(table_of("AAA", {arena, small_draft()}, TwoPlatforms()), "Cat").expected_copies == 0.375);
}

constexpr int cube_size = 540;

/// Eight players all take the card with the lowest number. From `change` on, the card
/// "new" stands in the place of number 300.
Draft cube_draft(int day, int change) {
  std::vector<int> cube(cube_size);
  std::iota(cube.begin(), cube.end(), 0);
  Random(7, day).shuffle(cube);
  const auto name = [&](int card) { return card == 300 && day >= change ? "new" : std::to_string(card); };
  std::vector<test::WrittenPick> picks;
  for (int round = 0; round < 3; ++round) {
    for (int pick = 0; pick < 15; ++pick) {
      const auto pack = std::span(cube).subspan(static_cast<std::size_t>(round * 8 + pick % 8) * 15, 15);
      std::ranges::sort(pack);
      Names shown;
      for (const int card : pack.subspan(pick)) shown.push_back(name(card));
      picks.push_back({round + 1, pick + 1, join(shown, ","), shown.front()});
    }
  }
  Draft draft = written_draft(picks);
  draft.time.value = fmt::format("2020-{:02}-{:02}T12:00:00", 1 + day / 28, 1 + day % 28);
  return draft;
}

SetTable cube_table(int days, int change) {
  std::vector<Draft> drafts;
  for (int day = days; day-- > 0;) drafts.push_back(cube_draft(day, change));
  return make_set_table({.cube = "Test cube"}, DraftList(std::move(drafts)), MemoryLookup());
}

TEST_CASE("in a cube that never changed, almost every card is judged to have been there throughout") {
  const int days = GENERATE(3, 6, 12, 60);
  const SetTable table = cube_table(days, days);
  CAPTURE(days);
  CHECK(table.odds == OddsSource::uniform);
  CHECK(table.part_time_cards < cube_size / 20);
}

TEST_CASE("a middling newcomer to a cube, and the card it replaced, rank as middling") {
  const int change = GENERATE(10, 50);
  const Names order = names(cube_table(60, change));
  for (const char* name : {"new", "300"}) {
    const auto rank = std::ranges::find(order, name) - order.begin();
    CAPTURE(change, name);
    CHECK(rank > 150);
    CHECK(rank < 450);
  }
}

TEST_CASE("a colour filter shows what a deck of those colours can play") {
  const auto matches = [](std::string_view colors, const Card& card) {
    return ColorFilter::parse(colors)->matches(card);
  };
  const auto costing = [](const std::string& cost) { return written_card("X", cost, Rarity::common); };
  CHECK(matches("u", costing("{2}{U}")));  // Whatever its colour by the rules.
  CHECK(matches("white, blue", costing("{W}{U}")));
  CHECK_FALSE(matches("W", costing("{W}{U}")));
  CHECK(matches("W", costing("{W/U}{W/U}")));
  CHECK(matches("M", costing("{W}{U}")));
  CHECK_FALSE(matches("M", costing("{W}")));
  CHECK_FALSE(matches("WU", costing("{3}{C}")));
  CHECK(matches("WUC", costing("{3}{C}")));
  CHECK_FALSE(matches("C", costing("{2}{U}")));
  CHECK_FALSE(matches("C", Card{.name = "Unknown"}));

  Card halves = costing("{1}{R}");
  halves.layout = "split";
  halves.faces.push_back({.mana_cost = "{1}{U}"});
  CHECK(matches("U", halves));
  CHECK_FALSE(matches("G", halves));

  Card land = costing("");
  land.faces[0].type_line = "Land";
  land.color_identity = *Colors::parse("WBG");
  CHECK(matches("WB", land));
  CHECK_FALSE(matches("WUC", land));

  CHECK_FALSE(ColorFilter::parse("WX"));
  CHECK_FALSE(ColorFilter::parse(""));
}

TEST_CASE("the top is taken after the other filters") {
  MemoryLookup cards;
  add_small_set(cards, true);
  CHECK(names(table_of("AAA", {small_draft()}, cards), {.rarities = {Rarity::common}, .top = 2}) ==
        Names{"Ant", "Bee"});
}

}  // namespace
}  // namespace ninthpick
