#include "engine/drafts/attached_deck.hpp"

#include "core/cards/memory_lookup.hpp"
#include "ingest/decks/custom_card.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

using namespace ninthpick;

TEST_CASE("an attached deck holds cards' names and nothing else") {
  const auto names = std::make_shared<NameTable>();
  Draft draft{.names = names};
  const std::vector pack{names->intern("Brand New")};
  draft.picks.push_back({1, 1, pack, pack});
  MemoryLookup cards;
  Card newt = custom_card("Newt", "{R} | 1/1");
  newt.printings = {{.set = "NPK", .number = "7"}};
  cards.add(newt);
  const test::Sandbox sandbox;
  const std::string path = sandbox.path("deck.txt").string();
  const auto attached = [&](const std::string& text, const CardLookup& catalogue) {
    sandbox.write("deck.txt", text);
    Listener deaf;
    return deck_to_attach(path, draft, catalogue, deaf);
  };

  const Deck expected{{{"Brand New", 1}}, {{"Newt", 2}}};
  const std::string archidekt = "1x Brand New (npk) 1 [Removal]\n2x Newt (npk) 7 [Sideboard]\n";
  CHECK(attached(archidekt, cards) == expected);
  CHECK(attached(archidekt, MemoryLookup()) == expected);
  CHECK(attached("Mazo\n2 Tritón (NPK) 7\n1 Brand New\n9 Isla\n", cards) ==
        Deck{{{"Newt", 2}, {"Brand New", 1}, {"Island", 9}}, {}});
  CHECK_THROWS_WITH(attached("1 Brand New\nSB: 1 Nwet\n", cards),
                    path + ":2: no card is named \"Nwet\"; did you mean \"Newt\"?");
  CHECK_THROWS_WITH(
      attached("1 Brand New\nNewt=2\n", MemoryLookup()),
      path + ":2: \"Newt=2\" is in no format that ninthpick reads; write lines such as \"2 Shock\"");
}
