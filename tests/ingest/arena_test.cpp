#include <fmt/core.h>

#include "core/draft_merge.hpp"
#include "core/draft_parts.hpp"
#include "ingest/arena/event_name.hpp"
#include "ingest/input/json_input.hpp"
#include "reports/mtgo_log.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/logs.hpp"

using namespace ninthpick;
using namespace ninthpick::test;

namespace {

using Lines = std::vector<std::string>;
constexpr std::string_view premier = "PremierDraft_TST_20260101";
constexpr std::string_view quick = "QuickDraft_TST_20260101";

/// Cards "C1", "C2", ... of the set TST, whose Arena ids are their numbers.
MemoryLookup catalogue(int cards = 20) {
  MemoryLookup lookup;
  for (int id = 1; id <= cards; ++id) {
    const std::string name = fmt::format("C{}", id);
    lookup.add(Card{.name = name, .faces = {{.name = name}}, .printings = {{.set = "TST", .arena_id = id}}});
  }
  return lookup;
}

/// JSON as a string within JSON.
std::string wrapped(std::string_view key, const std::string& json) {
  return fmt::format(R"({{"{}":"{}"}})", key, replaced(json, R"(["\\])", R"(\\\0)"));
}

std::string request(std::string_view name, const std::string& members) {
  return fmt::format("[UnityCrossThreadLogger]==> {} {}\r\n", name, wrapped("request", "{" + members + "}"));
}

std::string old_request(std::string_view name, const std::string& members) {
  return fmt::format("[UnityCrossThreadLogger]==> {} {}\n", name,
                     wrapped("request", wrapped("Payload", "{" + members + "}")));
}

std::string enter(std::string_view event) {
  return request("EventJoin", fmt::format(R"("EventName":"{}","EntryCurrencyType":"Gem")", event));
}

std::string notify(int pick, std::string_view cards, std::string_view draft = "a") {
  return fmt::format(
      R"([UnityCrossThreadLogger]Draft.Notify {{"draftId":"{}","SelfPick":{},"SelfPack":1,"PackCards":"{}"}}{})",
      draft, pick, cards, '\n');
}

std::string take(int pick, std::string_view cards, std::string_view draft = "a") {
  return request("EventPlayerDraftMakePick",
                 fmt::format(R"("DraftId":"{}","GrpIds":[{}],"Pack":1,"Pick":{})", draft, cards, pick));
}

std::string bot_pack(int pick, std::string_view cards, std::string_view pool) {
  return wrapped(
             "Payload",
             fmt::format(
                 R"({{"EventName":"{}","PackNumber":0,"PickNumber":{},"DraftPack":[{}],"PickedCards":[{}]}})",
                 quick, pick, cards, pool)) +
         "\n";
}

std::string bot_take(int pick, int card) {
  return request(
      "BotDraftDraftPick",
      fmt::format(R"("EventName":"{}","PickInfo":{{"CardIds":["{}"],"PackNumber":0,"PickNumber":{}}})", quick,
                  card, pick));
}

std::string deck(int main, int copies, int side) {
  return request(
      "EventSetDeckV2",
      fmt::format(R"("EventName":"{0}","Deck":{{"MainDeck":[{{"cardId":{1},"quantity":{2}}},)"
                  R"({{"cardId":{3},"quantity":0}}],"Sideboard":[{{"cardId":{3},"quantity":1}}]}})",
                  premier, main, copies, side));
}

std::string human_log() {
  return enter(premier) + take(1, "1") + notify(2, "2,3,12") + take(2, "12") + notify(3, "5,6");
}

FoundDrafts read_log(const std::string& log, int cards = 20) {
  return read_bytes(log, "Player.log", catalogue(cards));
}

Draft draft_of(const std::string& log, int cards = 20) {
  return read_one(log, "Player.log", catalogue(cards));
}

/// The picks made, without the pack on show.
Lines picks_of(Draft draft) {
  draft.pending.clear();
  return transcript(draft);
}

Merge merge(Draft& stored, Draft given) {
  const auto names = std::make_shared<NameTable>(*stored.names);
  for (PickList* list : {&given.picks, &given.pending}) {
    for (NameId& card : list->all_cards()) card = names->intern(given.name_of(card));
  }
  stored.names = given.names = names;
  return merge_into(stored, given);
}

}  // namespace

TEST_CASE("an Arena draft has its event, set, time, owner and pending pack") {
  const Draft draft = draft_of(
      "[Accounts - Login] Logged in successfully. Display Name: Ann#12345\n"
      "[UnityCrossThreadLogger]2/22/2026 1:33:03 PM\n" +
      human_log());
  CHECK(draft.source == "arena");
  CHECK(draft.event == "PremierDraft");
  CHECK(draft.set.name() == "TST");
  CHECK(draft.claim.authority == SetAuthority::source);
  CHECK(draft.time.value == "2026-02-22T13:33:03");
  CHECK(draft.owner() == "Ann");
  REQUIRE(draft.picks.size() == 2);
  CHECK_FALSE(draft.picks[0].pack_known());
  CHECK(picks_of(draft)[1] == "1.2 C12 < C2, C3, C12");
  CHECK(draft.pending.size() == 1);

  const Draft exported = read_one(write_mtgo_log(draft, {}));
  CHECK(exported.id == draft.id);
  CHECK(transcript(exported) == transcript(draft));
  CHECK(draft_of(replaced(human_log(), R"(^\[)", "<12072022 16:40:56>,[")).time.value ==
        "2022-07-12T16:40:56");
}

TEST_CASE("repeats, reordering, refusals and other lines do not change an Arena draft") {
  const std::string refusal = "{\"IsPickSuccessful\":false}\n";
  const Draft odd =
      draft_of(std::string(2 * json_value_bytes, 'x') + "\n" + notify(2, "2,3,12") +
               old_request("Event_PlayerDraftMakePick", R"("DraftId":"a","GrpId":1,"Pack":1,"Pick":1)") +
               notify(2, "2,3,12") + notify(3, "5,6") + take(2, "12") + take(2, "3") + refusal +
               "Initialize engine version: 2022\n" + notify(3, "5,6"));
  CHECK(odd.id == draft_of(human_log()).id);
  CHECK(transcript(odd) == transcript(draft_of(human_log())));
}

TEST_CASE("Arena's record of a pick gives its pack and outranks the request") {
  const auto record =
      old_request("LogBusinessEvents",
                  R"("DraftId":"a","PackNumber":1,"PickNumber":1,"PickGrpId":7,"CardsInPack":[1,7])");
  CHECK(picks_of(draft_of(take(1, "1") + record)) == Lines{"1.1 C7 < C1, C7"});
}

TEST_CASE("an Arena pick that cannot be right leaves a gap") {
  const std::string bad = GENERATE(take(3, "9"), take(300, "5"), take(3, "5.5"));
  const FoundDrafts found = read_log(human_log() + bad + notify(4, "8") + take(4, "8"));
  CHECK(found.drafts.at(0).draft.picks.size() == 3);
  CHECK_THAT(found.warnings.at(found.warnings.size() - 1).reason, mentions("pack 1 pick 3 was left out"));
}

TEST_CASE("an Arena log cut at any byte gives only right picks") {
  const std::string log = GENERATE(
      human_log(), bot_pack(0, "1,2,13", "") + bot_take(0, 13) + bot_pack(1, "4,15", "13") + bot_take(1, 15));
  const Draft whole = draft_of(log);
  for (std::size_t size = 0; size < log.size(); ++size) {
    for (const FoundDraft& found : read_log(log.substr(0, size)).drafts) {
      Lines expected = picks_of(whole);
      expected.resize(found.draft.picks.size());
      REQUIRE(picks_of(found.draft) == expected);
      REQUIRE(found.draft.id == whole.id);
    }
  }
}

TEST_CASE("each draft of an Arena log gets its own event and its own last deck") {
  const FoundDrafts found =
      read_log(human_log() + deck(1, 1, 12) + enter("PickTwoDraft_TST_20260101") + take(1, "3,4", "b") +
               enter(premier) + take(1, "8", "c") + deck(12, 2, 1) + deck(8, 1, 9) + deck(15, 1, 16));
  REQUIRE(found.drafts.size() == 3);
  CHECK(found.drafts[0].draft.deck == Deck{{{"C12", 2}}, {{"C1", 1}}});
  CHECK(found.drafts[1].draft.kind == EventKind::pick_two);
  CHECK(found.drafts[1].draft.lap == 4);
  CHECK_FALSE(found.drafts[1].draft.deck);
  CHECK(found.drafts[2].draft.deck == Deck{{{"C8", 1}}, {{"C9", 1}}});
}

TEST_CASE("a grown Arena log replaces its own deck, but not a newer or an attached one") {
  const std::string early = human_log() + deck(1, 1, 12);
  const Draft late = draft_of(early + deck(12, 1, 1));
  Draft stored = draft_of(early);
  merge(stored, late);
  merge(stored, draft_of(early));
  CHECK(stored.deck == late.deck);
  const Deck attached{{{"C3", 1}}, {}};
  stored.deck = attached;
  merge(stored, late);
  CHECK(stored.deck == attached);
}

TEST_CASE("bot drafts of one event are told apart, and their parts are joined") {
  const std::string first = bot_pack(0, "1,2,3", "") + bot_pack(1, "4,5", "2");
  const std::string rest = bot_take(1, 5) + bot_pack(2, "6", "5,2") + bot_take(2, 6);
  const std::string other = bot_pack(0, "7,8,9", "") + bot_take(0, 9);
  const FoundDrafts found = read_log(first + bot_pack(1, "4,5", "2") + rest + other);
  REQUIRE(found.drafts.size() == 2);
  const Draft& whole = found.drafts[0].draft;
  CHECK(whole.kind == EventKind::bot);
  CHECK(picks_of(whole) == Lines{"1.1 C2 < C1, C2, C3", "1.2 C5 < C4, C5", "1.3 C6 < C6"});

  CHECK_FALSE(are_parts_of_one_draft(draft_of(other), draft_of(rest)));
  Draft stored = draft_of(first);
  REQUIRE(are_parts_of_one_draft(stored, draft_of(rest)));
  merge(stored, draft_of(rest));
  CHECK(transcript(stored) == transcript(whole));
}

TEST_CASE("a few unknown Arena ids get stand-ins, and many reject the draft") {
  const FoundDrafts found = read_log(human_log(), 11);
  REQUIRE(found.warnings.size() == 1);
  Draft stored = found.drafts.at(0).draft;
  CHECK(stored.name_of(stored.picks[1].taken[0]) == "Arena card 12");
  CHECK(catalogue().find("Arena card 12").value_or(Card{}).name == "C12");
  const Merge again = merge(stored, draft_of(human_log()));
  CHECK_FALSE(again.conflict);
  CHECK_FALSE(again.picks_changed);
  CHECK(picks_of(stored)[1] == "1.2 C12 < C2, C3, C12");

  const FoundDrafts refused = read_log(human_log(), GENERATE(0, 1));
  CHECK(refused.drafts.empty());
  CHECK_THAT(refused.rejected.at(0).reason, mentions("ninthpick cards update"));
}

TEST_CASE("an Arena log without a draft says how to get one") {
  const std::string start = "Mono path[0] = 'MTGA_Data/Managed'\n";
  CHECK_THAT(read_log(start).warnings.at(0).reason, mentions("holds no draft") && mentions("Detailed Logs"));
  CHECK_THAT(read_log(start + "DETAILED LOGS: DISABLED\n").rejected.at(0).reason, mentions("switched off"));
}

TEST_CASE("an Arena event's name gives its type and its set or cube") {
  CHECK(arena::parse_event_name("MWM_HBG_BotDraft_20220712").type == "BotDraft");
  CHECK(arena::parse_event_name("NewKind_TST_20270101").codes == Lines{"TST"});
  CHECK(arena::parse_event_name("CubeDraft_Powered_20251028").cube == "Arena Powered Cube");
  CHECK(arena::parse_event_name("Trad_CubeDraft_Arena_20240101").cube == "Arena Cube");
  CHECK(draft_of(enter("RemixDraft_XYZ_20270101") + take(1, "1")).claim.authority == SetAuthority::none);
}
