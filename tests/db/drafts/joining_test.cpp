#include <SQLiteCpp/Database.h>

#include <algorithm>
#include <numeric>

#include "core/cards/arena_card.hpp"
#include "core/drafts/draft_id.hpp"
#include "core/drafts/draft_scan.hpp"
#include "db/drafts/store.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/logs.hpp"
#include "tests/support/sandbox.hpp"

using namespace ninthpick;
using namespace ninthpick::test;

namespace {

struct Joining {
  Sandbox sandbox;
  DraftStore store{sandbox.path("d.db"), DraftStore::Access::create};

  AddResult add(const Draft& draft, const WriteOptions& options = {}) {
    const auto sink = store.writer(options);
    AddResult result = sink->add(draft, {});
    sink->commit();
    return result;
  }

  DeckOutcome add(const LoneDeck& deck) {
    const auto sink = store.writer();
    const DeckResult result = sink->add_deck(deck);
    sink->commit();
    return result.outcome;
  }
};

/// As a log with only these picks and no header would give it.
Draft piece(std::size_t first, std::size_t end, std::size_t index = 0) {
  const Draft whole = invented_draft(index);
  Draft part{.source = whole.source, .names = whole.names};
  for (std::size_t i = first; i < end; ++i) part.picks.push_back(whole.picks[i]);
  part.id = draft_id_from_pack(part.picks[0].cards, *part.names);
  return part;
}

Draft bot_piece(std::size_t first, std::size_t end, std::size_t index = 0) {
  Draft part = piece(first, end, index);
  part.source = sources::arena;
  part.kind = EventKind::bot;
  part.event = "QuickDraft";
  const Draft whole = invented_draft(index);
  for (std::size_t i = 0; i < first; ++i) part.past.taken.push_back(whole.name_of(whole.picks[i].taken[0]));
  return part;
}

/// Every order of the parts gives one whole draft, under the first part's ID and found by the others'.
void check_every_order(const std::vector<Draft>& parts, bool at_once) {
  std::vector<std::size_t> order(parts.size());
  std::iota(order.begin(), order.end(), 0);
  do {
    CAPTURE(order, at_once);
    Joining db;
    db.add(piece(0, 45, 1));
    std::size_t picks = 0;
    for (auto sink = db.store.writer(); const std::size_t index : order) {
      picks += sink->add(parts[index], {}).picks_added;
      if (at_once && index != order.back()) continue;
      sink->commit();
      sink = db.store.writer();
    }
    REQUIRE(db.store.count({}) == 2);
    for (const Draft& part : parts) {
      const Draft whole = db.store.get(part.id);
      CHECK(whole.id == parts.front().id);
      CHECK(transcript(whole) == transcript(invented_draft()));
      CHECK(whole.past.taken.empty());
      CHECK(db.add(part).outcome == AddResult::Outcome::duplicate);
    }
    CHECK(picks == 45);
  } while (std::ranges::next_permutation(order).found);
}

LoneDeck deck_of(const Draft& draft, std::size_t in_main, std::string time = {}) {
  LoneDeck sent{.event = "QuickDraft", .time = std::move(time)};
  for (const Pick pick : draft.picks)
    (sent.deck.main.size() < in_main ? sent.deck.main : sent.deck.sideboard)
        .push_back({draft.name_of(pick.taken[0]), 1});
  sent.deck.main.push_back({"Island", 17});
  return sent;
}

}  // namespace

TEST_CASE("parts of one log are one draft in any order") {
  const bool at_once = GENERATE(false, true);
  check_every_order({piece(0, 45), piece(1, 45), piece(41, 45)}, at_once);
  check_every_order({piece(0, 18), piece(17, 33), piece(31, 45)}, at_once);
}

TEST_CASE("parts of a bot draft are joined by the pool, in any order") {
  check_every_order({bot_piece(0, 1), bot_piece(1, 45)}, false);
  check_every_order({bot_piece(0, 3), bot_piece(3, 20), bot_piece(20, 45)}, false);
  check_every_order({bot_piece(0, 10), bot_piece(10, 20), bot_piece(20, 45)}, true);
}

TEST_CASE("a later log that has every pick but only its own packs is the same bot draft") {
  Draft later = bot_piece(20, 45);
  later.past = {};
  later.picks.clear();
  const Draft whole = bot_piece(0, 45);
  for (std::size_t i = 0; i < 45; ++i) {
    Pick pick = whole.picks[i];
    if (i < 20) pick.cards = {};
    later.picks.push_back(pick);
  }
  check_every_order({bot_piece(0, 20), later}, false);
}

TEST_CASE("three Arena logs of one draft lose no pick, and have the first one's time") {
  std::vector<Draft> parts{piece(0, 15), piece(15, 30), piece(30, 45)};
  for (Draft& part : parts) {
    part.id = "00000000000000aa";
    part.source = sources::arena;
    part.pod = "arena's id";
    part.time.raw = std::to_string(part.picks[0].pack);
  }
  check_every_order(parts, false);
  Joining db;
  for (const std::size_t index : {2U, 0U, 1U}) db.add(parts[index]);
  CHECK(db.store.get(parts[0].id).time.raw == "1");
}

TEST_CASE_METHOD(Joining, "parts of different drafts stay apart") {
  for (const Draft& part :
       {bot_piece(0, 10, 0), bot_piece(10, 45, 1), piece(0, 10, 2), piece(10, 45, 3), piece(44, 45, 2)})
    CHECK(add(part).outcome == AddResult::Outcome::added);

  // Cards that are known by number alone match no other draft's names.
  Draft unnamed = bot_piece(0, 3, 4);
  const auto numbers = std::make_shared<NameTable>();
  for (NameId& card : unnamed.picks.all_cards())
    card = numbers->intern(arena_stand_in(static_cast<int>(card)));
  unnamed.names = numbers;
  CHECK(add(unnamed).outcome == AddResult::Outcome::added);
  CHECK(store.count({}) == 6);
}

TEST_CASE_METHOD(Joining, "a podmate's named draft is not taken for a seat whose cards have only numbers") {
  std::vector<Draft> seats{piece(0, 45, 0), piece(0, 45, 1)};
  const auto numbers = std::make_shared<NameTable>();
  for (NameId& card : seats[0].picks.all_cards())
    card = numbers->intern(arena_stand_in(static_cast<int>(card)));
  seats[0].names = numbers;
  for (Draft& seat : seats) {
    seat.id = "00000000000000aa";
    seat.source = sources::arena;
    seat.pod = "arena's id";
    CHECK(add(seat).outcome == AddResult::Outcome::added);
  }
  CHECK(transcript(store.get("00000000000000aa")) == transcript(seats[0]));
}

TEST_CASE_METHOD(Joining, "halves under one header are one draft") {
  for (Draft half : {piece(20, 45), piece(0, 20)}) {
    half.pod = "77";
    half.time.raw = "1/1/2020 8:00";
    half.seat = 2;
    add(half);
  }
  CHECK(store.count({}) == 1);
  CHECK(transcript(store.get(piece(20, 45).id)) == transcript(invented_draft()));
}

TEST_CASE_METHOD(Joining, "a part that guessed its picks' numbers takes the whole log's") {
  const Draft right = piece(36, 45);
  Draft guessed = right;
  guessed.picks.clear();
  for (Pick pick : right.picks) {
    pick.number -= 5;
    guessed.picks.push_back(pick);
  }
  const bool whole_first = GENERATE(false, true);
  add(whole_first ? piece(0, 45) : guessed);
  CHECK_FALSE(add(whole_first ? guessed : piece(0, 45)).conflict);
  CHECK(transcript(store.get(guessed.id)) == transcript(invented_draft()));
}

TEST_CASE_METHOD(Joining,
                 "a seat and its copy in MTGO's format are the seat, with what the user said of either") {
  Draft seat = piece(0, 45);
  seat.id = "00000000000000dd";
  seat.source = sources::draftmancer;
  seat.pod = "session";
  const Draft copy = piece(0, 45);
  add(copy);
  store.edit(copy.id, [](Draft& draft) {
    draft.notes = "p1p1: mine";
    draft.contributor = "me";
    assign_set(draft, {.cube = "Tuesday"});
  });
  CHECK(add(seat).id == seat.id);
  const Draft joined = store.get(copy.id);
  CHECK(std::tie(joined.id, joined.source, joined.pod) == std::tie(seat.id, seat.source, seat.pod));
  CHECK(joined.notes + joined.contributor + joined.set.name() == "p1p1: minemeTuesday");
  CHECK(store.aliases() == std::map<std::string, std::string>{{copy.id, seat.id}});
}

TEST_CASE_METHOD(Joining,
                 "17Lands' ids are believed among its drafts, and its copy of an Arena draft is that draft") {
  Draft bulk = piece(0, 45);
  bulk.source = sources::seventeen_lands;
  for (const char* id : {"00000000000000a1", "00000000000000a2"}) {
    bulk.id = id;
    CHECK(add(bulk).outcome == AddResult::Outcome::added);
  }
  Draft logged = piece(1, 45, 1);
  logged.source = sources::arena;
  logged.pod = "arena's id";
  add(logged);
  bulk = piece(0, 45, 1);
  bulk.source = sources::seventeen_lands;
  CHECK(add(bulk).id == logged.id);
  CHECK(store.get(bulk.id).picks.size() == 45);
}

TEST_CASE_METHOD(Joining, "a part of a removed draft stays removed") {
  add(piece(0, 45));
  store.remove(std::vector{piece(0, 45).id});
  CHECK(add(piece(5, 45)).outcome == AddResult::Outcome::removed);
  CHECK(store.count({}) == 0);
}

TEST_CASE_METHOD(Joining, "the last deck sent is the draft's, in any order, unless the user attached one") {
  Draft draft = bot_piece(0, 45);
  draft.deck = deck_of(draft, 22).deck;
  const LoneDeck second = deck_of(draft, 23, "2026-01-02T00:00:00");
  const LoneDeck third = deck_of(draft, 24, "2026-01-03T00:00:00");
  const LoneDeck foreign = deck_of(bot_piece(0, 45, 1), 23);
  std::vector<int> order{0, 1, 2};
  do {
    CAPTURE(order);
    Joining db;
    CHECK(db.add(foreign) == DeckOutcome::waiting);
    for (const int step : order) step == 0 ? (void)db.add(draft) : (void)db.add(step == 1 ? second : third);
    CHECK(db.store.get(draft.id).deck == third.deck);
  } while (std::ranges::next_permutation(order).found);

  draft.deck_origin = DeckOrigin::user;
  add(draft);
  CHECK(add(third) == DeckOutcome::passed_over);
  CHECK(store.get(draft.id).deck == draft.deck);
}

TEST_CASE_METHOD(Joining, "a selection's stamp follows picks and sets, but not notes or other drafts") {
  const std::string id = add(piece(0, 20)).id;
  std::vector<std::string> stamps;
  const auto changed = [&] {
    stamps.push_back(store.select({.id = id})->stamp());
    return std::ranges::count(stamps, stamps.back()) == 1;
  };
  CHECK(changed());
  add(piece(0, 45, 1));
  store.edit(id, [](Draft& draft) { draft.notes = "p1p1: a"; });
  CHECK_FALSE(changed());
  add(piece(0, 21));
  CHECK(changed());
  store.edit(id, [](Draft& draft) { assign_set(draft, {.cube = "Other"}); });
  CHECK(changed());
}

TEST_CASE_METHOD(Joining, "drafts that have been read hold no lock, and do not change under a writer") {
  add(piece(0, 20));
  const auto selected = store.select({});
  selected->read_now();
  SQLite::Database(sandbox.path("d.db").string(), SQLite::OPEN_READWRITE)
      .exec("BEGIN EXCLUSIVE; DELETE FROM draft; COMMIT");
  std::size_t picks = 0;
  for_each_draft(*selected, [&](const Draft& draft) { picks += draft.picks.size(); });
  CHECK(picks == 20);
}

TEST_CASE_METHOD(Joining, "a last scan sees the drafts, and leaves no lock") {
  add(piece(0, 20));
  const auto selected = store.select({});
  if (GENERATE(false, true)) selected->read_now();
  selected->expect_last_scan();
  std::size_t picks = 0;
  const auto count = [&](const Draft& draft) { picks += draft.picks.size(); };
  for_each_draft(*selected, count);
  CHECK(picks == 20);
  CHECK_NOTHROW(SQLite::Database(sandbox.path("d.db").string(), SQLite::OPEN_READWRITE)
                    .exec("BEGIN EXCLUSIVE; COMMIT"));
  CHECK_THROWS_AS(for_each_draft(*selected, count), std::logic_error);
}
