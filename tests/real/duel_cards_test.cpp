#include <algorithm>
#include <set>

#include "db/catalogue/catalogue.hpp"
#include "sim/duel/spell.hpp"
#include "sim/rules/read_card.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/real_catalogue.hpp"

namespace ninthpick::duel {
namespace {

bool is_sound(const SimCard& card, const CardModel& model) {
  const bool cast = std::ranges::any_of(model.uses, [](const auto& spell) { return spell.has_value(); });
  const bool lives = std::ranges::none_of(
      model.uses, [](const auto& spell) { return spell && spell->body && spell->body->toughness == 0; });
  const bool land = card.land && !card.is_spell();
  return lives && model.uses.size() == card.uses.size() &&
         model.left_out.empty() == (model.modelled == Modelled::in_full) &&
         (land || cast == (model.modelled != Modelled::not_at_all));
}

TEST_CASE("every real card has a model for duels") {
  const auto cards = open_catalogue(test::real_catalogue());
  std::set<std::string> names;
  for (const CardSet& set : cards->sets()) {
    for (std::string& name : cards->names_in_set(set.code)) names.insert(std::move(name));
  }
  REQUIRE(names.size() > 25'000);
  // The deck lab cannot read their costs.
  for (const char* name : {"Boulder Jockey", "Keeper of the Crown", "Little Girl"}) names.erase(name);
  std::set<std::string> unsound;
  for (const std::string& name : names) {
    const SimCard card = rules::read_card({cards->find(name).value_or(Card{})}, {});
    if (!is_sound(card, model_card(card))) unsound.insert(name);
  }
  CAPTURE(unsound);
  CHECK(unsound.empty());
}

TEST_CASE("well-known cards duel as they play") {
  const auto cards = open_catalogue(test::real_catalogue());
  const auto model = [&](std::string_view name) {
    return model_card(rules::read_card({cards->find(name).value_or(Card{})}, {}));
  };
  const auto burn = [](int damage) {
    return Removal{.kind = Removal::Kind::damage, .damage = damage, .or_player = true};
  };
  const std::vector<std::pair<std::string, Spell>> in_full{
      {"Serra Angel", {.body = Body{4, 4, keyword::flying | keyword::vigilance}}},
      {"Siege Rhino", {.body = Body{4, 5, keyword::trample}, .burn = 3, .life = 3}},
      {"Ravenous Chupacabra", {.body = Body{2, 2}, .removal = Removal{}}},
      {"Char", {.removal = burn(4), .life = -2}},
      {"Lightning Helix", {.removal = burn(3), .life = 3}},
      {"Doom Blade", {.removal = Removal{.not_of = Colors(Color::black)}}},
      {"Pacifism", {.removal = Removal{}}},
      {"Oblivion Ring", {.removal = Removal{}}},
      {"Divination", {}},
  };
  for (const auto& [name, spell] : in_full) {
    CAPTURE(name);
    CHECK(model(name).modelled == Modelled::in_full);
    CHECK(model(name).uses.at(0) == spell);
  }
  for (const char* name :
       {"Bone Splinters", "Swords to Plowshares", "Tarmogoyf", "Ball Lightning", "Abzan Charm"}) {
    CAPTURE(name);
    CHECK(model(name).modelled == Modelled::in_part);
  }
  for (const char* name : {"Cloudshift", "Parting Gust", "Giant Growth", "Wrath of God", "Bonesplitter"}) {
    CAPTURE(name);
    CHECK(model(name).modelled == Modelled::not_at_all);
  }
  CHECK(model("Flickerwisp").uses.at(0) == Spell{.body = Body{3, 1, keyword::flying}});
}

}  // namespace
}  // namespace ninthpick::duel
