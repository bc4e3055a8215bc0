#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/drafts/draft_shape.hpp"
#include "db/catalogue/catalogue.hpp"
#include "ingest/input/unpack.hpp"
#include "reports/drafts/mtgo_log.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/logs.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/real_catalogue.hpp"

using namespace ninthpick;
using namespace ninthpick::test;
using nlohmann::json;

namespace {

std::string arena_log(const std::string& name) {
  std::string text;
  for_each_file(*open_file(shared("data/arena/" + name + ".log.gz")),
                [&](ByteStream& file) { text = file.read_all(std::size_t{1} << 24U, "a log"); });
  return text;
}

/// Each pack and what was taken from it. MTGO's format gives two cards taken at once no order.
std::vector<std::vector<std::string>> cards_of(const Draft& draft) {
  std::vector<std::vector<std::string>> lists;
  for (const Pick pick : draft.picks) {
    lists.push_back(draft.names_of(pick.cards));
    std::ranges::sort(lists.emplace_back(draft.names_of(pick.taken)));
  }
  return lists;
}

struct Expected {
  std::string file;
  std::string set;
  std::string event;
  EventKind kind = EventKind::human;
  std::size_t picks = 0;
  std::string day;
  bool deck = false;
};

}  // namespace

TEST_CASE("each real Arena log holds one whole draft, which survives export") {
  using enum EventKind;
  const auto cards = open_catalogue(real_catalogue());
  for (const Expected& expected : std::vector<Expected>{
           {"2021-12.VOW.premier.toollog", "VOW", "PremierDraft", human, 42, "2021-12-26", false},
           {"2021-12.VOW.quick.toollog", "VOW", "QuickDraft", bot, 42, "2021-12-26", false},
           {"2021-12.VOW.trad", "VOW", "TradDraft", human, 42, "2021-12-14", true},
           {"2022-07.HBG.botdraft.toollog", "HBG", "BotDraft", bot, 42, "2022-07-12", false},
           {"2026-02.ECL.premier", "ECL", "PremierDraft", human, 39, "2026-02-22", true},
           {"2026-03.ECL.quick", "ECL", "QuickDraft", bot, 39, "2026-03-11", true},
           {"2026-03.TMT.picktwo", "TMT", "PickTwoDraft", pick_two, 21, "2026-03-06", false}}) {
    CAPTURE(expected.file);
    const Draft draft = read_one(arena_log(expected.file), "Player.log", *cards);
    CHECK(draft.set.name() == expected.set);
    CHECK(draft.event == expected.event);
    CHECK(draft.kind == expected.kind);
    CHECK(draft.picks.size() == expected.picks);
    CHECK(draft.lap == (expected.kind == pick_two ? 4 : 8));
    CHECK(draft.time.value.substr(0, 10) == expected.day);
    CHECK(draft.deck.has_value() == expected.deck);
    CHECK(is_complete(draft));
    const Draft exported = read_one(write_mtgo_log(draft, {}));
    CHECK(exported.id == draft.id);
    CHECK(cards_of(exported) == cards_of(draft));
  }
}

TEST_CASE("a real Arena draft that goes on in a second log is stored as one") {
  const std::string log = arena_log(GENERATE("2026-02.ECL.premier", "2026-03.ECL.quick"));
  const std::size_t cut = log.find("[UnityCrossThreadLogger]==>", log.find("Pick", log.size() / 2));
  const Sandbox sandbox;
  sandbox.write("Player-prev.log", log.substr(0, cut));
  sandbox.write("Player.log", log.substr(cut));
  copy_real_catalogue(sandbox);
  const auto tally = [&](const std::string& file) {
    return json::parse(sandbox.output({"import", "--json", file}));
  };
  CHECK(tally("Player-prev.log")["drafts_added"] == 1);
  CHECK(tally("Player.log")["drafts_extended"] == 1);
  CHECK(tally("Player.log")["duplicates"] == 1);
  sandbox.write("whole.log", log);
  CHECK(tally("whole.log")["duplicates"] == 1);
}
