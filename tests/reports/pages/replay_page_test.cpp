#include "reports/pages/replay_page.hpp"

#include <nlohmann/json.hpp>

#include "analysis/drafts/whole_pod.hpp"
#include "app/demo/invented/bot_league.hpp"
#include "ingest/notes_reader.hpp"
#include "tests/reports/pages/replay_fixture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"

using namespace ninthpick;
using namespace ninthpick::test;
using nlohmann::json;

namespace {

/// The page's data as a browser would find it: up to the first tag that could end it.
json data_of(const std::string& page) {
  const auto start = page.find('>', page.find("id=\"page-data\"")) + 1;
  return json::parse(page.substr(start, page.find('<', start) - start));
}

json card_at(const json& data, std::size_t pick, std::size_t place) {
  return data.at("cards").at(data.at("picks").at(pick).at("cards").at(place).get<std::size_t>());
}

}  // namespace

TEST_CASE("a replay shows each card in the printing of its round") {
  const json data = data_of(replay_page(tidy_replay_draft(), replay_cards()));
  CHECK(data.at("title") == "Amber Atoll / Basalt Bay");
  CHECK(data.at("set") == "AAA-AAA-BBB");
  CHECK(card_at(data, 0, 0).at("set") == "AAA");
  CHECK(card_at(data, 0, 0).at("rarity") == "common");
  CHECK(card_at(data, 5, 0).at("set") == "BBB");
  CHECK(card_at(data, 5, 0).at("image") == "b1000000-0000-4000-8000-000000000000");
}

TEST_CASE("a replay holds a card once, however it is spelt") {
  const json data = data_of(replay_page(tidy_replay_draft(), replay_cards()));
  CHECK(data.at("picks").at(0).at("cards") == json{0, 1, 0});
  CHECK(data.at("picks").at(1).at("picked") == json::array({1}));
  CHECK(card_at(data, 1, 0).at("name") == "Ebb // Blaze");
  CHECK(data.at("cards").size() == 5);
}

TEST_CASE("a replay names players only when asked") {
  CHECK_THAT(replay_page(tidy_replay_draft(), replay_cards()), !mentions("Marigold") && !mentions("Quillon"));
  const json data = data_of(replay_page(tidy_replay_draft(), replay_cards(), {.names = true}));
  CHECK(data.at("players") == json{"Quillon", "Marigold"});
  CHECK(data.at("seat") == 2);
}

TEST_CASE("users' text cannot leave its place in a replay") {
  const std::string name = std::string(hostile_name) + "<!--{{title}}";
  Draft draft = replay_draft({{1, 1, {name, "bad \xff byte"}, {name}}});
  draft.set = {.cube = name};
  draft.event = name;
  draft.players = {name};
  const std::string page = replay_page(draft, replay_cards(), {.names = true});
  CHECK_THAT(page, !mentions("<img") && !mentions("<!--"));
  CHECK(card_at(data_of(page), 0, 0).at("name") == name);
  CHECK(card_at(data_of(page), 0, 1).at("name") == "bad \uFFFD byte");
}

TEST_CASE("a replay carries its notices, and credits 17Lands for its drafts alone") {
  Draft draft = tidy_replay_draft();
  CHECK_THAT(replay_page(draft, replay_cards()),
             mentions("unofficial Fan Content") && !mentions("CC BY 4.0") && !mentions("class=\"invented\""));
  CHECK_THAT(replay_page(draft, replay_cards(), {.invented = true}), mentions("class=\"invented\""));
  draft.source = sources::seventeen_lands;
  CHECK_THAT(replay_page(draft, replay_cards()), mentions("CC BY 4.0"));
}

TEST_CASE("a replay's bytes do not depend on the table that holds its names") {
  Draft shifted = tidy_replay_draft();
  const auto names = std::make_shared<NameTable>();
  names->intern("A Card of Another Draft");
  names->intern("Forest");
  for (NameId& card : shifted.picks.all_cards()) card = names->intern(shifted.name_of(card));
  shifted.names = names;
  CHECK(replay_page(shifted, replay_cards()) == replay_page(tidy_replay_draft(), replay_cards()));
}

TEST_CASE("unknown_cards lists what the catalogue lacks") {
  const Draft draft = replay_draft({{1, 1, {"Zed", "Forest", "Moss Bear"}, {"Zed"}}, {1, 2, {"Abe"}, {}}});
  CHECK(unknown_cards(draft, replay_cards()) == std::vector<std::string>{"Abe", "Zed"});
  CHECK(unknown_cards(draft, MemoryLookup()) == std::vector<std::string>{"Abe", "Moss Bear", "Zed"});
  CHECK(unknown_cards(Draft{}, MemoryLookup()).empty());
}

TEST_CASE("notes run until the next, and stored ones lose no line") {
  Draft draft = tidy_replay_draft();
  draft.notes =
      "Hello.\r\nP1P2 ： Hard.\n\nPerhaps wrong.\np9p9: Lost?\nDeck: Two colours.\np2 p1: a: b\np1p3:\np1p2: "
      "Again.";
  CHECK(stored_notes(draft) ==
        DraftNotes{.intro = "Hello.\np9p9: Lost?",
                   .picks = {{{1, 2}, "Hard.\n\nPerhaps wrong.\nAgain."}, {{2, 1}, "a: b"}},
                   .deck = "Two colours."});
}

TEST_CASE("a preview shows the first pack's rarest card, whatever was taken") {
  CHECK_THAT(replay_page(tidy_replay_draft(), replay_cards()),
             mentions(R"(og:image" content="https://cards.scryfall.io/normal/front/d/1/)") &&
                 mentions(R"(og:description" content="A replay of 6 picks)"));
}

TEST_CASE("MTGO's logs make a pod only if every seat is there and the packs go round") {
  const BotLeague league(invent_set(1));
  std::vector<Draft> seats = league.pod(0);
  const Draft own = seats[2];
  Draft stranger = league.pod(1)[4];
  stranger.pod = own.pod;
  seats.insert(seats.begin(), stranger);
  const std::vector<Draft> pod = whole_pod(own, seats);
  REQUIRE(pod.size() == 8);
  CHECK(pod[2].id == own.id);
  CHECK(pod[4].id == seats[5].id);
  seats.erase(seats.begin() + 5);
  CHECK(whole_pod(own, seats).empty());
}

TEST_CASE("a pod's seats are named only when asked") {
  const Draft own = tidy_replay_draft();
  Draft other = own;
  other.id = "fedcba9876543210";
  other.seat = 1;
  ReplayOptions options{.pod = {{&other, {}}, {&own, {}}}};
  CHECK_THAT(replay_page(own, replay_cards(), options), !mentions("Quillon") && !mentions("Marigold"));
  options.names = true;
  const json pod = data_of(replay_page(own, replay_cards(), options)).at("pod");
  CHECK(pod.at(0).at("name") == "Quillon");
  CHECK(pod.at(0).at("draft").at("picks").size() == 6);
  CHECK(pod.at(1).at("own") == true);
}
