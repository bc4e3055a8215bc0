#include "ingest/decks/custom_card.hpp"
#include "sim/duel/spell.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sim_decks.hpp"

namespace ninthpick::duel {
namespace {

using Kind = Removal::Kind;
using Notes = std::vector<std::string>;

CardModel model_of(const Card& card, const std::vector<std::string>& tags = {}) {
  const SimDeck deck = make_sim_deck({.main = {{card, 1, tags}, test::deck_card(test::basic(1, "Forest"))}});
  return model_card(deck.cards[test::kind_of(deck, card.name)]);
}

CardFace face(const std::string& type, const std::string& text, const std::string& cost = "{2}{R}") {
  return {.name = "Char", .mana_cost = cost, .type_line = type, .text = text};
}

CardModel model_of(const CardFace& only, const std::vector<std::string>& tags = {}) {
  return model_of(Card{.name = only.name, .layout = "normal", .faces = {only}}, tags);
}

CardModel instant(const std::string& text) {
  return model_of(face("Instant", text));
}

CardModel creature(const std::string& text, const std::string& power = "2",
                   const std::string& toughness = "3", const std::string& cost = "{2}{R}") {
  CardFace only = face("Creature — Elf", text, cost);
  only.power = power;
  only.toughness = toughness;
  return model_of(only);
}

Spell first(const CardModel& model) {
  return model.uses.at(0).value_or(Spell{});
}

Spell bear(Keywords keywords = 0) {
  return {.body = Body{2, 3, keywords}};
}

Spell kills(const Removal& removal = {}) {
  return {.removal = removal};
}

Spell deals(int damage) {
  return kills({.kind = Kind::damage, .damage = damage});
}

Spell bolt(int damage) {
  return kills({.kind = Kind::damage, .damage = damage, .or_player = true});
}

void check_full(const CardModel& model, const Spell& spell) {
  CAPTURE(model.left_out);
  CHECK(model.left_out.empty());
  CHECK(model.modelled == Modelled::in_full);
  CHECK(model.uses.at(0) == spell);
}

void check_part(const CardModel& model, const Spell& spell, const Notes& notes) {
  CHECK(model.left_out == notes);
  CHECK(model.modelled == Modelled::in_part);
  CHECK(model.uses.at(0) == spell);
}

TEST_CASE("a duel's creature has its own keywords") {
  using namespace keyword;
  check_full(creature(""), bear());
  check_full(creature("Flash\nFlying, first strike (Reminder.)\nHaste"), bear(flying | first_strike | haste));
  check_full(creature("Reach; double strike, deathtouch, trample"),
             bear(reach | double_strike | deathtouch | trample));
  check_full(creature("Lifelink, vigilance, menace, defender"),
             bear(lifelink | vigilance | menace | defender));
  check_full(creature("This creature can't block."), bear(cannot_block));
  check_part(creature("Protection from red, from blue, and from green, flying, ward {2}"), bear(flying),
             {"protection", "ward"});
}

TEST_CASE("a duel's creature has nothing that it grants, names or has only at times") {
  for (const char* text : {
           "Other Elves have flying, haste, and trample.",
           "Elves have flying, haste",
           "As long as you control an Island, Char has flying, lifelink, and haste.",
           "{R}: Char gains first strike until end of turn.",
           "Char can't block creatures with flying.",
           "Level up {1}\nLEVEL 2-3\n4/4\nFlying",
           "When Char dies, destroy target creature. You gain 3 life.",
           "Whenever Char attacks, scry 1. Each opponent loses 1 life.",
           "When Char enters, if it was kicked, destroy target creature.",
           "When Char enters, you may pay {2}. If you do, scry 1. You gain 2 life.",
           "When Char enters, destroy target creature you control.",
           "Char enters with a +1/+1 counter on it for each Elf you control.",
           "{T}: Char deals 1 damage to any target.",
       }) {
    CAPTURE(text);
    const CardModel model = creature(text);
    CHECK(first(model) == bear());
    CHECK(model.modelled == Modelled::in_part);
  }
}

TEST_CASE("a duel's creature takes its size from counters, X or its cost") {
  check_full(creature("Char enters the battlefield with two +1/+1 counters on it.", "0", "1"), bear());
  check_part(creature("", "*", "4"), {.body = Body{3, 4}}, {"its size, taken as 3/4"});
  check_part(creature("", "0", "0"), {.body = Body{3, 3}}, {"its size, taken as 3/3"});
  check_part(creature("", "999", "1"), {.body = Body{255, 1}}, {"its size, taken as 255/1"});
  const CardModel hydra = creature("Char enters with X +1/+1 counters on it.", "0", "0", "{X}{G}");
  CHECK(hydra.uses.at(0) == Spell{.body = Body{2, 2}});
  CHECK(hydra.uses.at(2) == Spell{.body = Body{4, 4}});
  CHECK_FALSE(creature("When Char enters, mill X cards.", "2", "3", "{X}{G}").uses.at(1));
  const CardModel morph = creature("Flying\nMorph {R}");
  check_part(morph, bear(keyword::flying), {"turning it face up"});
  CHECK(morph.uses.at(1) == Spell{.body = Body{2, 2}});
}

TEST_CASE("plain removal, burn and life are modelled in full") {
  const std::vector<std::pair<std::string, Spell>> cases{
      {"Destroy target creature.", kills()},
      {"Exile target nonland permanent an opponent controls.", kills()},
      {"Destroy target nonblack creature. It can't be regenerated.", kills({.not_of = Colors(Color::black)})},
      {"Destroy target tapped creature.", kills({.tapped = true})},
      {"Exile target creature with power 4 or greater.", kills({.power = {.least = 4}})},
      {"Destroy target creature with toughness 2 or less.", kills({.toughness = {.most = 2}})},
      {"Destroy target creature with converted mana cost 3 or less.", kills({.mana_value = {.most = 3}})},
      {"Destroy target artifact, enchantment, or creature with flying.", kills({.with = keyword::flying})},
      {"Destroy target creature without flying.", kills({.without = keyword::flying})},
      {"Target creature gets -3/-3 until end of turn.", deals(3)},
      {"Char deals 5 damage to target creature or planeswalker.", deals(5)},
      {"Char deals 3 damage to target creature or player.", bolt(3)},
      {"Char deals 4 damage to any target and 2 damage to you.", {.removal = bolt(4).removal, .life = -2}},
      {"Char deals 2 damage to target creature and 1 damage to that creature's controller.",
       {.removal = deals(2).removal, .burn = 1}},
      {"Char deals 5 damage to target player or planeswalker.", {.burn = 5}},
      {"Each opponent loses 2 life and you gain 2 life.", {.burn = 2, .life = 2}},
      {"Target player draws two cards and loses 2 life.", {.life = -2}},
      {"Draw two cards.", {}},
      {"Create a 4/4 white Angel creature token with flying and vigilance.",
       {.body = Body{4, 4, keyword::flying | keyword::vigilance}}},
      {"Target creature you control deals damage equal to its power to target creature you don't control.",
       kills({.kind = Kind::bite})},
  };
  for (const auto& [text, spell] : cases) {
    CAPTURE(text);
    check_full(instant(text), spell);
  }
}

TEST_CASE("permanents remove, drain and make mana as they enter") {
  const auto aura = [](const std::string& text) {
    return model_of(face("Enchantment — Aura", "Enchant creature\n" + text));
  };
  const std::string frozen = "Enchanted creature doesn't untap during its controller's untap step.";
  check_full(aura("Enchanted creature can't attack or block."), kills());
  check_full(aura("When this Aura enters, tap enchanted creature.\n" + frozen), kills());
  check_full(aura(frozen), kills({.tapped = true}));
  check_full(aura("Enchanted creature gets -2/-2."), deals(2));
  CHECK(aura("Enchanted creature gets +2/+2.").modelled == Modelled::not_at_all);
  check_full(
      model_of(face(
          "Enchantment",
          "When Char enters the battlefield, exile another target nonland permanent.\nWhen Char leaves the "
          "battlefield, return the exiled card to the battlefield under its owner's control.")),
      kills());
  check_full(model_of(face("Artifact", "{T}: Add {C}.")), {});
  check_full(creature("When Char enters, it deals 4 damage to target creature."),
             {.body = bear().body, .removal = deals(4).removal});
  check_full(creature("When Char enters, you gain 3 life and draw a card."),
             {.body = bear().body, .life = 3});
  check_part(creature("When Char enters, exile target creature until Char leaves the battlefield."),
             {.body = bear().body, .removal = Removal{}}, {"the exiled creature's return"});
}

TEST_CASE("what a duel leaves out of a spell is said") {
  check_part(
      instant("As an additional cost to cast this spell, sacrifice a creature.\nDestroy target creature."),
      kills(), {"its additional cost"});
  check_part(instant("Destroy target attacking or blocking creature."), kills({.tapped = true}),
             {"its target in combat, taken as a tapped one"});
  check_part(instant("Destroy target nonartifact creature."), kills(), {"that its target is nonartifact"});
  check_part(instant("Exile target creature. Its controller creates a 3/3 green Ape creature token."),
             kills(), {"\"its controller creates a 3/3 green ape ...\""});
  check_part(instant("Choose one —\n• You gain 4 life.\n• Char deals 3 damage to target creature."), deals(3),
             {"its other modes"});
  check_part(instant("Target creature you control gets +1/+0 until end of turn. It fights target creature "
                     "you don't control."),
             kills({.kind = Kind::bite, .damage = 1}),
             {"what its creature gains, apart from the bite", "the damage taken in its fight"});
  check_part(instant("Manifest dread."), {.body = Body{2, 2}}, {"the card under its 2/2"});
  check_part(instant("Scry 2, then draw a card."), {}, {"scry"});
  check_part(instant("Gift a Food\nDestroy target creature. If the gift wasn't promised, you lose 2 life."),
             {.removal = Removal{}, .life = -2}, {"gift"});
  CHECK(model_of(face("Sorcery", "Char deals X damage to any target.", "{X}{R}")).uses.at(1) == bolt(3));
}

TEST_CASE("a wording that is not plain removal is never cast as removal") {
  for (const char* text : {
           "Destroy target creature you control.",
           "Exile target creature. Return it to the battlefield at the beginning of the next end step.",
           "Exile target creature, then return it to the battlefield under its owner's control.",
           "Exile target creature card from a graveyard.",
           "Destroy target artifact creature.",
           "Destroy target noncreature permanent.",
           "Destroy target white creature.",
           "Destroy target creature that was dealt damage this turn.",
           "Destroy target creature unless its controller pays {2}.",
           "Flip a coin. If you win the flip, destroy target creature.",
           "Destroy all creatures.",
           "Create a 1/1 white Bird creature token with flying for each Elf you control.",
           "Char deals X damage to any target, where X is the number of Elves you control.",
           "Char deals 2 damage to you.",
           "Target creature gets -4/-0 until end of turn.",
           "Spree\n+ {2} — Destroy target creature.",
           "Counter target spell.",
       }) {
    CAPTURE(text);
    const CardModel model = instant(text);
    CHECK_FALSE(model.uses.at(0));
    CHECK(model.modelled == Modelled::not_at_all);
    CHECK_FALSE(model.left_out.empty());
  }
}

TEST_CASE("each half of a card has its own spell in a duel") {
  CardFace giant = face("Creature — Giant", "", "{4}");
  giant.power = "2";
  giant.toughness = "3";
  const CardFace stomp{.name = "Stamp",
                       .mana_cost = "{R}",
                       .type_line = "Instant — Adventure",
                       .text = "Stamp deals 2 damage to any target."};
  const CardModel adventure = model_of(Card{.name = "Char", .layout = "adventure", .faces = {giant, stomp}});
  check_part(adventure, bear(), {"the use of both its halves"});
  CHECK(adventure.uses.at(1) == bolt(2));
  const CardFace cheap{
      .name = "Snip", .mana_cost = "{B}", .type_line = "Instant", .text = "You gain 2 life."};
  const CardModel split = model_of(Card{.name = "Char // Snip",
                                        .layout = "split",
                                        .faces = {face("Instant", "Destroy target creature."), cheap}});
  check_full(split, {.life = 2});
  CHECK(split.uses.at(1) == kills());
}

TEST_CASE("custom cards and the #removal tag say what a spell does in a duel") {
  check_full(model_of(custom_card("Destroy", "{1}{B} | destroy")), kills());
  check_full(model_of(custom_card("Helix", "{R}{W} | instant, damage 3, gain 3")),
             {.removal = bolt(3).removal, .life = 3});
  check_full(model_of(custom_card("Leech", "{B} | 2/3 flying, drain 2, draw 1")),
             {.body = bear(keyword::flying).body, .burn = 2, .life = 2});
  check_full(model_of(custom_card("Seek", "{G} | search land")), {});
  CHECK_THROWS(custom_card("Zap", "{R} | damage"));
  check_full(model_of(custom_card("Kill", "{B}"), {"removal"}), kills());
  CHECK(model_of(custom_card("Blank", "{B}")).modelled == Modelled::not_at_all);
  check_part(model_of(face("Sorcery", "Target player sacrifices a creature."), {"removal"}), kills(),
             {"its text, taken as plain removal for its #removal tag"});
  check_full(model_of(face("Instant", "Char deals 1 damage to any target."), {"removal"}), bolt(1));
}

}  // namespace
}  // namespace ninthpick::duel
