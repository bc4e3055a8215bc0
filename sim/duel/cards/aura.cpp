#include "sim/duel/cards/aura.hpp"

#include <algorithm>

#include "core/support/text.hpp"
#include "sim/duel/cards/victims.hpp"
#include "sim/rules/pattern.hpp"

namespace ninthpick::duel::cards {
namespace {

using rules::Ability;
using rules::Pattern;

constexpr std::string_view enchant = "enchant ";

/// Whether the sentence removes the enchanted creature; if so, `victims` says how.
bool read_hold(const std::string& sentence, bool taps, Victims& victims) {
  static const Pattern locks(
      R"(^enchanted \w+ can't attack(?: or block|, block, or [a-z ]+)(?:,? and its activated abilities can't be [a-z' ]+)?$|)"
      R"(^when ~ enters, exile enchanted \w+ until ~ leaves the battlefield$)");
  static const Pattern freezes(
      R"(^enchanted \w+ (?:loses all abilities and )?doesn't untap during its controller's untap step)"
      R"((?: and its activated abilities can't be activated)?$)");
  static const Pattern shrinks(R"(^enchanted creature gets -\d+/-([1-9]\d?)$)");
  static const Pattern belittles(R"(^enchanted creature [a-z ,]*base power and toughness (0/\d|1/1)\b)");
  if (freezes.in(sentence)) {
    victims.removal.tapped = victims.removal.tapped || !taps;
  } else if (const auto less = shrinks.find(sentence)) {
    victims.removal.kind = Removal::Kind::damage;
    victims.removal.damage = parse_int((*less)[1]).value_or(0);
  } else if (const auto left = belittles.find(sentence); left && rules::contains(sentence, "loses all")) {
    victims.notes.add("the " + (*left)[1] + " that it leaves");
  } else if (sentence == "you control enchanted creature" || sentence == "you control enchanted permanent") {
    victims.notes.add("the use of the creature that it takes");
  } else {
    return locks.in(sentence);
  }
  return true;
}

}  // namespace

std::optional<Removal> read_aura(rules::Abilities& abilities, Notes& notes) {
  const auto names_victims = [](const Ability& ability) { return ability.text().starts_with(enchant); };
  const auto taps = [](const Ability& ability) {
    static const Pattern tap(R"(^when ~ enters, tap enchanted (?:creature|permanent)\b)");
    return tap.in(ability.text());
  };
  const auto line = std::ranges::find_if(abilities, names_victims);
  if (line == abilities.end()) return std::nullopt;
  auto victims = read_victims(line->text().substr(enchant.size()));
  if (!victims) return std::nullopt;
  const bool tapped = std::ranges::any_of(abilities, taps);
  for (Ability& ability : abilities) {
    if (ability.gated || !ability.cost.empty() || !read_hold(ability.sentences.front(), tapped, *victims))
      continue;
    ability.sentences.erase(ability.sentences.begin());
    std::erase_if(abilities, [&](const Ability& other) {
      return other.sentences.empty() || names_victims(other) ||
             other.text() == "when ~ enters, tap enchanted creature";
    });
    notes.add(victims->notes);
    return victims->removal;
  }
  return std::nullopt;
}

}  // namespace ninthpick::duel::cards
