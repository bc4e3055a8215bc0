#include "ingest/cards/card_data.hpp"

#include <nlohmann/json.hpp>

#include "ingest/cards/booster.hpp"
#include "ingest/cards/card_fields.hpp"
#include "tests/support/card_files.hpp"
#include "tests/support/catch.hpp"

namespace ninthpick {
namespace {

struct Collector : CardSink {
  void add_card(const CardEntry& entry) override { cards.push_back(entry.card); }
  void add_listing(const ArenaListing& listing) override { cards.push_back(listing.card); }
  void add_set(const CardSet& /*set*/, const std::string& /*type*/) override {}
  void add_booster(const std::string& /*set*/, Platform /*platform*/,
                   std::span<const PrintingOdds> /*odds*/) override {}

  std::vector<Card> cards;
};

std::vector<Card> cards_in(const std::string& text) {
  Collector sink;
  read_card_data(*open_bytes("a.json", text), sink);
  return sink.cards;
}

TEST_CASE("Scryfall's cards are read from every wrapping") {
  const std::string card = R"({"object":"card","name":"Elk // Roam","layout":"adventure","set":"x","cmc":3,)"
                           R"("colors":["G","W"],"card_faces":[{"name":"Elk","mana_cost":"{2}{G}"},)"
                           R"({"name":"Roam","mana_cost":"{W}"}]})";
  const auto alone = cards_in(card);
  REQUIRE(alone.size() == 1);
  CHECK(alone[0].name == "Elk");
  CHECK(alone[0].colors.letters() == "G");
  CHECK(alone[0].faces.at(1).colors.letters() == "W");
  CHECK(cards_in("[\n" + card + "\n]") == alone);
  CHECK(cards_in("\xEF\xBB\xBF" + card + "\r\n\r\n") == alone);
  CHECK(cards_in(R"({"object":"list","data":[)" + card + "]}") == alone);
  CHECK(cards_in("[1, null, [], {}, " + card + "]") == alone);
}

TEST_CASE("an odd entry is named and the rest are read") {
  Collector sink;
  const auto summary = read_card_data(*open_bytes("a.jsonl", test::scryfall_lines), sink);
  CHECK(summary.printings == 4);
  CHECK(summary.warnings ==
        std::vector{Problem{"a.jsonl", 5, "an entry that is not a card with a name was passed over"}});
}

TEST_CASE("card data cut at any byte is an error") {
  for (std::size_t size = 0; size < test::hill_sets.size(); ++size) {
    CHECK_THROWS_AS(cards_in(test::hill_sets.substr(0, size)), InputError);
  }
  CHECK_THROWS_WITH(cards_in("[\n\n{\"na"),
                    "a.json:3: the JSON stops short, so the file was cut; get a whole copy");
}

TEST_CASE("what is not card data is refused with its cause") {
  CHECK_THROWS_WITH(cards_in("[\n{\"name\": oops}]"), mentions("a.json:2: not valid JSON near"));
  CHECK_THROWS_WITH(cards_in("<html>"), mentions("not card data"));
  CHECK_THROWS_WITH(cards_in("[UnityCrossThreadLogger]Draft"), mentions("this is not card data"));
  CHECK_THROWS_WITH(cards_in(R"({"data": {"Elk": [{"name": "Elk"}]}})"), mentions("no cards were found"));
  CHECK_THROWS_WITH(cards_in("[\"" + std::string(2 * json_value_bytes, 'a') + "\"]"),
                    mentions("limit of 4 MB"));
}

TEST_CASE("JSON may nest to the limit and no further") {
  const auto nested = [](std::size_t depth) {
    return cards_in(std::string(depth, '[') + std::string(depth, ']'));
  };
  CHECK_THROWS_WITH(nested(64), mentions("no cards were found"));
  CHECK_THROWS_WITH(nested(65), mentions("limit of 64"));
}

TEST_CASE("a booster whose every layout has a foil counts them all, and rotating ones are averaged") {
  const auto kinds = JsonValue::parse(R"({
    "draft": {"boosters": [{"contents": {"s": 2}, "weight": 1}], "sheets": {"s": {"foil": true, "cards": {"a": 1}}}},
    "arena-1": {"boosters": [{"contents": {"s": 1}, "weight": 1}], "sheets": {"s": {"cards": {"a": 1}}}},
    "arena-2": {"boosters": [{"contents": {"s": 1}, "weight": 1}], "sheets": {"s": {"cards": {"b": 1}}}}})");
  CHECK(read_booster(kinds, Platform::paper).at(0).copies == 2);
  CHECK(read_booster(kinds, Platform::arena).at(1).copies == 0.5);
}

TEST_CASE("furigana go, and other brackets stay") {
  CHECK(strip_furigana("沼（ぬま）の主(ぬし)") == "沼の主");
  CHECK(strip_furigana("沼の主（左側）") == "沼の主（左側）");
}

TEST_CASE("card data may be UTF-16, and a name with a control character is no card's") {
  const std::string text = R"([{"name": "Ox", "set": "aaa"}, {"name": "El\u0007k", "set": "aaa"}])";
  std::string wide = "\xff\xfe";
  for (const char c : text) wide += {c, '\0'};
  CHECK(cards_in(wide).size() == 1);
}

}  // namespace
}  // namespace ninthpick
