#include "analysis/import/set_placer.hpp"

#include "analysis/import/set_peers.hpp"
#include "app/demo/invented/invented_set.hpp"
#include "core/drafts/draft_source.hpp"
#include "ingest/log_time.hpp"
#include "tests/support/arena_lines.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/logs.hpp"

using namespace ninthpick;
using namespace ninthpick::test;

namespace {

const InventedSet& home_set() {
  static const InventedSet set = invent_set(1);
  return set;
}

/// The invented set, and another of 60 cards that MTGO files under the first one's code.
MemoryLookup catalogue() {
  MemoryLookup cards = home_set().lookup();
  cards.add(CardSet{.code = "OLD", .name = "Old Set", .mtgo_code = home_set().info.code}, {{"Old 0"}});
  for (int i = 0; i < 60; ++i)
    cards.add(Card{.name = "Old " + std::to_string(i), .faces = {{}}, .printings = {{.set = "OLD"}}});
  return cards;
}

SetClaim banner(const std::string& codes) {
  return {*DraftSet::parse(codes), SetAuthority::banner};
}

DraftSet placed(const SetClaim& claim, const CardLookup& cards, Draft draft = invented_draft()) {
  draft.claim = claim;
  SetPlacer(*draft.names, cards).place(draft);
  return draft.set;
}

}  // namespace

TEST_CASE("banners, a title or the cards alone lead to the same set") {
  const std::string& code = home_set().info.code;
  CHECK(placed(banner(code), catalogue()).name() == code);
  CHECK(placed({.title = home_set().info.name}, catalogue()).name() == code);
  CHECK(placed({}, catalogue()).name() == code);
  CHECK(placed(banner(code), catalogue(), read_one("Pack 1 pick 1:\n--> Old 1\n    Old 2\n\n")).name() ==
        "OLD");
}

TEST_CASE("cards from outside the banner's set make a cube, unless the user says otherwise") {
  CHECK(placed(banner("OLD-OLD-OLD"), catalogue()) == DraftSet{.cube = "OLD cube"});
  CHECK(placed({*DraftSet::parse("OLD"), SetAuthority::source}, catalogue()).name() == "OLD");
  CHECK(placed(banner("NEW-NEW-NEW"), catalogue()).name() == "NEW");
  CHECK(placed(banner("C03"), MemoryLookup()).cube == "C03");
  CHECK(placed({.title = "Holiday 2013 Cube"}, MemoryLookup()).cube == "C03");
  CHECK(placed({.title = "Some Set"}, MemoryLookup()).name() == "Some Set");
  CHECK_FALSE(placed({}, MemoryLookup()).known());
}

TEST_CASE("one round of a known set does not stand for rounds of other cards") {
  const std::string first = "Pack 1 pick 1:\n--> Old 1\n    Old 2\n\n";
  MemoryLookup cards = catalogue();
  cards.add(Card{.name = "Ox", .faces = {{}}, .printings = {{.set = "ZOO"}}});
  CHECK_FALSE(placed({}, cards, read_one(first + "Pack 2 pick 1:\n--> Ox\n\n")).known());
  CHECK(placed({}, cards, read_one(first + "Pack 3 pick 1:\n--> Old 3\n\n")).name() == "OLD");
}

TEST_CASE("the release date rules out a reading of the time") {
  MemoryLookup cards;
  cards.add(CardSet{.code = "AUT", .release_date = "2016-09-30"});
  Draft draft = invented_draft();
  draft.claim = banner("AUT");
  draft.time = parse_log_time("5/10/2016 8:40:55 PM");
  SetPlacer(*draft.names, cards).place(draft);
  CHECK(draft.time.value == "2016-10-05T20:40:55");
  CHECK_FALSE(draft.time.guessed);
}

TEST_CASE("with no catalogue, a pasted log goes beside the drafts that share its cards") {
  const DraftList list(
      {invented_draft(0), invented_draft(1), read_one("Pack 1 pick 1:\n--> Ox\n    Elk\n\n")});
  SetPeers peers;
  for (const Draft& draft : list.drafts()) {
    if (draft.id == invented_draft(0).id) peers.learn(draft);
  }
  for (Draft draft : list.drafts()) {
    const std::string expected = draft.set.name();
    draft.set = {};
    peers.place(draft);
    CHECK(draft.set.name() == expected);
  }
}

TEST_CASE("an Arena draft has its event's set until its cards are known to be of another") {
  const auto set_of = [](int known, const std::string& code, const std::string& printed_in) {
    MemoryLookup cards;
    cards.add(CardSet{.code = printed_in, .name = "Some Set"}, {{"C1"}});
    for (int id = 1; id <= 60; ++id) {
      const Printing printing{.set = printed_in, .arena_id = id <= known ? std::optional(id) : std::nullopt};
      cards.add(Card{.name = "C" + std::to_string(id), .faces = {{}}, .printings = {printing}});
    }
    const std::string log = arena_lines::enter("MWM_" + code + "_Draft_20270101") +
                            arena_lines::notify(1, "1,2,3,4,5,6,7,8,9,10");
    Draft draft = read_one(log);
    SetPlacer(*draft.names, cards).place(draft);
    return draft.set.name();
  };
  for (const int known : {0, 2, 6, 10}) CHECK(set_of(known, "NEW", "NEW") == "NEW");
  CHECK(set_of(2, "NEW", "OLD") == "NEW");
  CHECK(set_of(6, "FUN", "OLD") == "OLD");
  CHECK(set_of(10, "FUN", "OLD") == "OLD");
}
