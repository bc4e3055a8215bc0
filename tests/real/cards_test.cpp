#include <map>
#include <set>

#include "core/cards/memory_lookup.hpp"
#include "db/catalogue/catalogue.hpp"
#include "ingest/read_drafts.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/real_catalogue.hpp"

namespace ninthpick {
namespace {

TEST_CASE("every card name in the real MTGO logs resolves") {
  const auto cards = open_catalogue(test::real_catalogue());
  std::set<std::string> names;
  for (const auto& file : std::filesystem::recursive_directory_iterator(test::shared("data/mtgo"))) {
    if (!file.is_regular_file()) continue;
    FoundDrafts found;
    read_drafts(*open_file(file.path()), MemoryLookup(), found);
    for (const auto& each : found.drafts) {
      for (const NameId card : each.draft.picks.all_cards()) names.insert(each.draft.name_of(card));
    }
  }
  CHECK(names.size() > 3000);
  std::erase_if(names, [&](const std::string& name) { return cards->find(name).has_value(); });
  CAPTURE(names);
  CHECK(names.empty());
}

TEST_CASE("a KTK or BFZ booster holds 10 of 101 commons and 3 of 80 uncommons") {
  const std::string code = GENERATE("KTK", "BFZ");
  const bool alone = GENERATE(false, true);
  const test::Sandbox sandbox;
  if (alone) {
    sandbox.output({"cards", "update", "--set", code, "--from", test::shared("data/cards/mtgjson").string()});
  }
  const auto cards = open_catalogue(alone ? sandbox.path("home/cards.db") : test::real_catalogue());
  std::map<Rarity, int> counts;
  for (const auto& odds : cards->booster_odds(code, Platform::paper)) {
    ++counts[odds.rarity];
    if (odds.rarity == Rarity::common) CHECK(odds.copies == Approx(10.0 / 101));
    if (odds.rarity == Rarity::uncommon) CHECK(odds.copies == Approx(3.0 / 80));
  }
  CHECK(counts[Rarity::common] == 101);
  CHECK(counts[Rarity::uncommon] == 80);
}

TEST_CASE("real cards of every layout are found by every name") {
  const auto cards = open_catalogue(test::real_catalogue());
  const std::map<std::string, std::string> spellings{{"Æther Vial", "Aether Vial"},
                                                     {"lim-dul's vault", "Lim-Dûl's Vault"},
                                                     {"Fire/Ice", "Fire // Ice"},
                                                     {"Dawn", "Dusk // Dawn"},
                                                     {"Why", "Who // What // When // Where // Why"},
                                                     {"Kaiso, Memory of Loyalty", "Faithful Squire"},
                                                     {"脱ぎ捨て", "Realm-Cloaked Giant"},
                                                     {"Graf Rats // Chittering Host", "Graf Rats"},
                                                     {"Chittering Host", "Chittering Host"},
                                                     {"Propaganda // Propaganda", "Propaganda"},
                                                     {"Ancestral Recall", "Ancestral Recall"},
                                                     {"Godzilla, Primeval Champion", "Titanoth Rex"}};
  for (const auto& [spelling, name] : spellings) CHECK(cards->find(spelling).value_or(Card{}).name == name);
  CHECK(cards->find("Pick Your Poison").value().mana_cost() == "{G}");
  CHECK(cards->suggest("lightning blot") == "Lightning Bolt");
  const Card lancer = cards->find("A-Cobbled Lancer").value();
  CHECK(cards->find_by_arena_id(lancer.printings.at(0).arena_id.value()).value().name == "Cobbled Lancer");
}

TEST_CASE("real Scryfall files import without a warning") {
  const test::Sandbox sandbox;
  const auto run = sandbox.run({"cards", "import", test::shared("data/cards/scryfall").string()});
  REQUIRE(run.status == 0);
  CHECK(run.err.empty());
  const auto cards = open_catalogue(sandbox.path("home/cards.db"));
  const Card guardian = cards->find("意地悪な後見人").value();
  REQUIRE(guardian.printings.size() == 1);
  CHECK(guardian.printings[0].scryfall_id.starts_with("71cd91b2"));
  CHECK(guardian.printings[0].scryfall_id_ja.starts_with("ee209fb0"));
  CHECK(cards->find("Despair").value().colors.letters() == "BG");
  CHECK(cards->find("Zndrsplt, Eye of Wisdom").value().mana_value == 5);
  CHECK_FALSE(cards->find("Snake"));
}

}  // namespace
}  // namespace ninthpick
