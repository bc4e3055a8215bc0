// When a land enters tapped, and what it fetches.
#include "core/cards/card_facts.hpp"
#include "sim/rules/pattern.hpp"
#include "sim/rules/reading.hpp"

namespace ninthpick::rules {
namespace {

/// "~ enters tapped unless ..."
void read_unless(std::string_view condition, LandFace& land, Reading& reading) {
  static const Pattern counted(R"(^you control (\w+) or (more|fewer) (other lands|basic lands|other \w+)$)");
  static const Pattern typed(R"(^you control an? (?:basic land|plains|island|swamp|mountain|forest)\b)");
  const auto found = counted.find(condition);
  const int count = found ? number_of((*found)[1]).value_or(0) : 0;
  if (found && count > 0) {
    ((*found)[2] == "more" ? land.untapped_from : land.untapped_until) = count;
    if ((*found)[3] != "other lands") reading.note("any lands let it enter untapped, whatever their types");
  } else if (typed.in(condition)) {
    land.untapped_from = 1;
    reading.note("any other land lets it enter untapped, whatever its type");
  } else if (contains(condition, "your first, second, or third turn")) {
    land.untapped_until = 2;
    reading.note("it enters untapped as one of the first three lands, whatever the turn");
  } else {
    land.tapped = true;
    reading.note("it always enters tapped");
  }
}

void read_entering(const Ability& ability, LandFace& land, Reading& reading) {
  static const Pattern unless(R"(^~ enters tapped unless ([^.]*))");
  static const Pattern late(R"(^if you control (\w+) or more other lands, ~ enters tapped)");
  const std::string text = ability.text();
  if (!ability.cost.empty() || !contains_any(text, {"~ enters tapped", "it enters tapped"})) return;
  if (const auto condition = unless.find(text)) {
    read_unless((*condition)[1], land, reading);
  } else if (const auto count = late.find(text)) {
    land.untapped_until = number_of((*count)[1]).value_or(0) - 1;
  } else if (text.starts_with("~ enters tapped")) {
    land.tapped = true;
    if (text.starts_with("~ enters tapped if")) reading.note("it always enters tapped");
  } else if (contains(text, "you may pay") && contains(text, " life")) {
    reading.note("life is always paid for it to enter untapped");
  } else if (contains(text, "you may reveal") && !colors_of_land_types(text).empty()) {
    reading.note("it always enters untapped, with no card to reveal");
  } else {
    land.tapped = true;
    reading.note("it always enters tapped");
  }
}

void read_fetch(Ability& ability, LandFace& land, Reading& reading) {
  static const Pattern fetch(
      R"(^(?:(?:\{t\}, )?(?:pay \d life, )?sacrifice ~: |when ~ enters, sacrifice it\. when you do, )(search .*))");
  const std::string text = ability.text();
  const auto found = contains(text, "search") ? fetch.find(text) : std::nullopt;
  const auto search = found ? parse_search((*found)[1], reading) : std::nullopt;
  if (!search || search->to == Effect::To::hand || search->several) return;
  ability = {};
  if (search->finds.none()) {
    reading.note("it has nothing to find in this deck");
    return;
  }
  land.fetches = search->finds;
  if (!land.mana.empty()) reading.note("it always fetches at once, and makes no mana of its own");
  land.mana.clear();
  if (contains(text, "if you control four or more lands, untap that land")) {
    land.untapped_from = 3;
  } else if (search->to == Effect::To::battlefield_tapped) {
    land.tapped = true;
    if (contains(text, "untap")) reading.note("what it fetches always enters tapped");
  }
}

}  // namespace

LandFace read_land(Reading& reading) {
  static const Pattern toll(R"((?:when ~ enters|if ~ would enter|upkeep|play another land), sacrifice )");
  LandFace land{.mana = read_mana(reading), .tapped = has_type(reading.face, "Creature")};
  for (Ability& ability : reading.abilities) {
    read_entering(ability, land, reading);
    read_fetch(ability, land, reading);
    if (contains(ability.text(), "sacrifice") && toll.in(ability.text()))
      reading.note("it stays in play at no cost");
  }
  if (land.mana.empty() && land.fetches.none()) reading.note("it counts as a land that makes no mana");
  return land;
}

}  // namespace ninthpick::rules
