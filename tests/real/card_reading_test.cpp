#include <set>

#include "core/cards/mana_cost.hpp"
#include "core/support/error.hpp"
#include "db/catalogue/catalogue.hpp"
#include "sim/rules/read_card.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/real_catalogue.hpp"
#include "tests/support/sim_decks.hpp"

namespace ninthpick {
namespace {

SimDeck basics() {
  return test::sim_deck({test::basic(1, "Plains"), test::basic(1, "Island"), test::basic(1, "Swamp"),
                         test::basic(1, "Mountain"), test::basic(1, "Forest")});
}

TEST_CASE("every real card can be read for the simulations") {
  const auto cards = open_catalogue(test::real_catalogue());
  std::set<std::string> names;
  for (const CardSet& set : cards->sets()) {
    for (std::string& name : cards->names_in_set(set.code)) names.insert(std::move(name));
  }
  REQUIRE(names.size() > 25'000);
  const SimDeck deck = basics();
  std::set<std::string> refused;
  std::set<std::string> misread;
  for (const std::string& name : names) {
    const Card card = cards->find(name).value_or(Card{});
    try {
      const SimCard read = rules::read_card({card}, deck);
      const bool idle = read.land ? read.land->mana.empty() && read.land->fetches.none() : !read.is_spell();
      const bool plain = card.faces.size() == 1 && read.is_spell() && !read.uses[0].x;
      if ((idle && read.simplified.empty()) ||
          (plain && read.mana_value() != static_cast<int>(card.mana_value)))
        misread.insert(name);
    } catch (const Error&) {
      refused.insert(name);
    }
  }
  CAPTURE(misread);
  CHECK(misread.empty());
  CHECK(refused == std::set<std::string>{"Boulder Jockey", "Keeper of the Crown", "Little Girl"});
}

TEST_CASE("every real cost has the mana value and the colours that the card data gives it") {
  const auto cards = open_catalogue(test::real_catalogue());
  std::set<std::string> names;
  for (const CardSet& set : cards->sets()) {
    for (std::string& name : cards->names_in_set(set.code)) names.insert(std::move(name));
  }
  REQUIRE(names.size() > 25'000);
  std::set<std::string> unread;
  std::set<std::string> other_value;
  std::set<std::string> other_colors;
  for (const std::string& name : names) {
    const Card card = cards->find(name).value_or(Card{});
    for (const CardFace& face : card.faces) unread.insert(ManaCost(face.mana_cost).unread);
    const ManaCost cost(card.mana_cost());
    if (card.mana_cost().empty() || !cost.unread.empty()) continue;
    if (cost.mana_value != card.mana_value) other_value.insert(name);
    // A colour indicator or an ability may add colours to the cost's, and devoid takes them all away.
    if (!card.colors.empty() && !cost.colors().within(card.colors)) other_colors.insert(name);
  }
  CHECK(unread == std::set<std::string>{"", "{D}", "{HW}", "{L}"});
  // MTGJSON gives these split cards their first half's mana value, against rule 709.4.
  CHECK(other_value == std::set<std::string>{"Bind // Liberate", "Indulge // Excess", "Smelt // Herd // Saw",
                                             "Start // Fire"});
  CAPTURE(other_colors);
  CHECK(other_colors.empty());
}

TEST_CASE("well-known cards are read as they play") {
  const auto cards = open_catalogue(test::real_catalogue());
  const SimDeck deck = basics();
  const auto read = [&](std::string_view name) {
    return rules::read_card({cards->find(name).value_or(Card{})}, deck);
  };
  const auto land = [&](std::string_view name) { return read(name).land.value_or(LandFace{}); };
  CHECK(land("Evolving Wilds").fetches.count() == 5);
  CHECK(land("Twisted Landscape").fetches.count() == 3);
  CHECK(land("Fabled Passage").untapped_from == 3);
  CHECK(land("Scoured Barrens").tapped);
  CHECK(land("Heap Gate").mana == std::vector{colorless_mana});
  CHECK(land("Shatterskull Smashing").mana.size() == 1);
  CHECK(read("Mulldrifter").uses.at(0).effect.draws == 2);
  CHECK(read("Brainstorm").uses.at(0).effect.draws == 1);
  CHECK(read("Hedron Archive").uses.at(0).effect.mana.size() == 2);
  CHECK(read("Abzan Guide").uses.at(1).kind == Use::Kind::face_down);
  CHECK(read("Eternal Dragon").uses.at(1).effect.searches == deck.matching("Plains"));
  CHECK(read("Cut // Ribbons").uses.size() == 1);
  CHECK(read("Treasure Cruise").simplified == std::vector<std::string>{"delve is left out"});
  CHECK(read("Serra Angel").simplified.empty());
}

}  // namespace
}  // namespace ninthpick
