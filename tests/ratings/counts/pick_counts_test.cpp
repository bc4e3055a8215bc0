#include "ratings/counts/pick_counts.hpp"

#include <algorithm>
#include <set>

#include "core/cards/memory_lookup.hpp"
#include "core/drafts/draft_source.hpp"
#include "core/support/random.hpp"
#include "ratings/counts/score.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/written_drafts.hpp"

namespace ninthpick {
namespace {

using test::written_draft;
using test::WrittenPick;
using CountsByName = std::map<std::string, CardCounts>;

CountsByName count(std::vector<Draft> drafts, const CardLookup& lookup = MemoryLookup()) {
  const DraftList list(std::move(drafts));
  CardIndex index(list.names(), lookup);
  PickCounter counter(index);
  for (const Draft& draft : list.drafts()) counter.add(draft);
  const PickCounts counts = std::move(counter).finish();
  CountsByName by_name;
  for (CardId id = 0; id < index.size(); ++id) by_name[index[id].name] = counts.cards[id];
  return by_name;
}

/// The definitions, word for word, with no thought for speed.
void count_slowly(const Draft& draft, int wheel_lap, CountsByName& counts) {
  const auto known = [&](int pack, int number) -> std::optional<Pick> {
    for (const Pick pick : draft.picks) {
      if (pick.pack == pack && pick.number == number && pick.pack_known()) return pick;
    }
    return std::nullopt;
  };
  const auto copies = [](Pack pack, NameId card) {
    return static_cast<std::uint64_t>(std::ranges::count(pack, card));
  };
  for (const Pick pick : draft.picks) {
    if (draft.bot || !pick.pack_known()) continue;
    bool traced = true;
    for (int earlier = pick.number - draft.lap; earlier >= 1; earlier -= draft.lap)
      traced = traced && known(pick.pack, earlier);
    const auto later = draft.lap == wheel_lap ? known(pick.pack, pick.number + draft.lap) : std::nullopt;
    for (const NameId id : std::set(pick.cards.begin(), pick.cards.end())) {
      CardCounts& card = counts[draft.name_of(id)];
      const auto here = copies(pick.cards, id);
      if (pick.number >= 2) card.times_passed += here;
      if (pick.number <= draft.lap) card.seen += here;
      if (traced) card.last_seen_sum += here * std::min(pick.number, draft.lap);
      card.taken += copies(pick.taken, id);
      card.taken_at_sum += copies(pick.taken, id) * pick.number;
      if (!later) continue;
      const auto passed = here - copies(pick.taken, id);
      card.could_wheel += passed;
      card.wheeled += std::min(passed, copies(later->cards, id));
    }
  }
}

/// With doubled cards, small pods, gaps, unknown packs, picks of two and a few packs that come back wrong.
Draft random_draft(Random random) {
  const int lap = 2 + static_cast<int>(random.below(7));
  const std::size_t at_a_time = random.below(4) == 0 ? 2 : 1;
  const auto any_card = [&] { return "card " + std::to_string(random.below(20)); };
  std::vector<WrittenPick> picks;
  for (int round = 1; round <= 3; ++round) {
    std::vector<std::vector<std::string>> packs(lap, std::vector<std::string>(14));
    for (auto& pack : packs) std::ranges::generate(pack, any_card);
    for (int number = 1; !packs.front().empty(); ++number) {
      auto& mine = packs[(number - 1) % lap];
      if (random.below(20) == 0) mine.front() = any_card();
      random.shuffle(mine);
      const WrittenPick pick{round, number, random.below(10) == 0 ? "" : join(mine, ","),
                             join(std::span(mine).last(at_a_time), ",")};
      if (random.below(10) != 0) picks.push_back(pick);
      for (auto& pack : packs) pack.resize(pack.size() - at_a_time);
    }
  }
  Draft draft = written_draft(picks, lap);
  draft.bot = random.below(10) == 0;
  return draft;
}

TEST_CASE("a small pod's round gives the counts worked out on paper") {
  auto counts = count({written_draft(
      {{1, 1, "A,B,B,C", "A"}, {1, 2, "A,B,C", "C"}, {1, 3, "B,C", "B"}, {1, 4, "B", "B"}}, 2)});
  // B: two copies at pick 1, of which one is back at 3; one at pick 2, back at 4. Last seen at 1, 3 and 4.
  CHECK(counts["B"].times_passed == 3);
  CHECK(counts["B"].seen == 3);
  CHECK(counts["B"].alsa() == 8.0 / 3);
  CHECK(counts["B"].taken == 2);
  CHECK(counts["B"].ata() == 3.5);
  CHECK(counts["B"].wheel_rate() == 2.0 / 3);
  CHECK(counts["A"].times_passed == 1);
  CHECK(counts["A"].wheel_rate() == 0.0);
  CHECK(counts["C"].alsa() == 2.5);
  CHECK(counts["C"].wheel_rate() == 1.0);
}

TEST_CASE("a return whose first sighting is missing counts as a pass, but not toward ALSA") {
  const std::vector<WrittenPick> rest{{1, 2, "B,C,D", "C"}, {1, 3, "B,D", "D"}};
  auto with_unknown = rest;
  with_unknown.insert(with_unknown.begin(), {1, 1, "", "A"});
  for (const auto& picks : {rest, with_unknown}) {
    auto counts = count({written_draft(picks, 2)});
    CHECK_FALSE(counts.contains("A"));
    CHECK(counts["B"].times_passed == 2);
    CHECK(counts["B"].alsa() == 2.0);
    CHECK_FALSE(counts["B"].wheel_rate());
    CHECK_FALSE(counts["B"].ata());
    CHECK(counts["D"].ata() == 3.0);
  }
}

TEST_CASE("both cards of a double pick are taken at its number, and neither can wheel") {
  auto counts = count({written_draft({{1, 1, "A,A,B,C,D,E", "A,B"}, {1, 3, "A,E", "A,E"}}, 2)});
  CHECK(counts["A"].ata() == 2.0);
  CHECK(counts["A"].could_wheel == 1);
  CHECK(counts["A"].wheeled == 1);
  CHECK(counts["B"].could_wheel == 0);
}

TEST_CASE("a pack does not return in the next round, and a bot's seat counts for nothing") {
  Draft draft = written_draft({{1, 1, "A,B,C", "A"}, {2, 3, "B", "B"}}, 2);
  CHECK(count({draft})["B"].could_wheel == 0);
  draft.bot = true;
  CHECK(count({draft}).empty());
}

TEST_CASE("a card taken from a pack that did not show it takes nothing from the others' counts") {
  auto counts = count({written_draft({{1, 1, "A,B,C", "Z"}, {1, 3, "B", "B"}}, 2)});
  CHECK(counts["Z"] == CardCounts{.taken = 1, .taken_at_sum = 1});
  CHECK(counts["B"].wheel_rate() == 1.0);
}

TEST_CASE("the spellings of a card are counted together, whichever comes first") {
  const Draft old_log = written_draft({{1, 2, "Æther Vial,Fire/Ice", "Fire/Ice"}});
  const Draft new_log = written_draft({{1, 3, "Fire // Ice,Aether Vial", "Aether Vial"}});
  auto counts = count({old_log, new_log});
  CHECK(counts.size() == 2);
  CHECK(counts["Aether Vial"].times_passed == 2);
  CHECK(counts["Fire // Ice"].times_passed == 2);
  CHECK(count({new_log, old_log}) == counts);

  MemoryLookup lookup;
  Card bear = test::written_card("Bear", "{1}{G}", Rarity::common);
  bear.name_ja = "熊";
  lookup.add(bear);
  counts = count({written_draft({{1, 1, "熊,BEAR,x", "x"}, {1, 3, "bear", "bear"}}, 2)}, lookup);
  CHECK(counts["Bear"].seen == 2);
  CHECK(counts["Bear"].wheel_rate() == 0.5);
}

TEST_CASE("the wheels' lap is the commonest, and of equals the nearest to 8") {
  CHECK(commonest_lap({}) == WheelLap{8, 0});
  CHECK(commonest_lap({{4, 5}, {8, 90}}) == WheelLap{8, 5});
  CHECK(commonest_lap({{4, 3}, {6, 1}, {8, 2}}) == WheelLap{4, 3});
  CHECK(commonest_lap({{4, 2}, {8, 2}, {10, 2}}) == WheelLap{8, 4});
  CHECK(commonest_lap({{6, 1}, {10, 1}}) == WheelLap{10, 1});
}

TEST_CASE("only the names that are asked for become cards") {
  NameTable names;
  names.intern("Never shown");
  const NameId forest = names.intern("forest");
  const MemoryLookup lookup;
  CardIndex index(names, lookup);
  CHECK(index.id_of(forest) == 0);
  CHECK(index.add("森") == 0);
  CHECK(index.size() == 1);
  CHECK(index[0].name == "Forest");
}

TEST_CASE("the counts equal those of a slow and obvious implementation") {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    std::vector<Draft> drafts;
    CountsByName expected;
    std::map<int, std::size_t> by_lap;
    for (std::uint64_t i = 0; i < 6; ++i) {
      const Draft& draft = drafts.emplace_back(random_draft(Random(seed, i)));
      if (!draft.bot) ++by_lap[draft.lap];
    }
    for (const Draft& draft : drafts) count_slowly(draft, commonest_lap(by_lap).lap, expected);
    CAPTURE(seed);
    REQUIRE(expected.size() == 20);
    CHECK(count(drafts) == expected);
  }
}

TEST_CASE("the score divides by the expected copies, and three copies make a sample") {
  CHECK(pass_score(3, 3.0 / 80) == 80.0);
  CHECK(pass_score(12, 10.0 / 101) == 121.2);
  CHECK_FALSE(pass_score(1, 0));
  CHECK(is_thin_sample(79 * (3.0 / 80)));
  CHECK_FALSE(is_thin_sample(80 * (3.0 / 80)));
}

}  // namespace
}  // namespace ninthpick
