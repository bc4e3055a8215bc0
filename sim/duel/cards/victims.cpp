#include "sim/duel/cards/victims.hpp"

#include <algorithm>

#include "core/support/text.hpp"
#include "sim/duel/cards/body.hpp"
#include "sim/rules/pattern.hpp"
#include "sim/rules/rules_text.hpp"

namespace ninthpick::duel::cards {
namespace {

using rules::Pattern;

constexpr std::array<std::string_view, 5> not_colors{"nonwhite", "nonblue", "nonblack", "nonred", "nongreen"};

/// The words before "creature".
bool read_adjectives(std::string words, Victims& victims) {
  static const Pattern in_combat(R"(attacking(?: or blocking|, blocking, or tapped)? )");
  if (in_combat.in(words)) {
    in_combat.replace_all(words, "tapped ");
    victims.notes.add("its target in combat, taken as a tapped one");
  }
  std::erase(words, ',');
  for (const std::string_view word : split(words, ' ')) {
    const auto* color = std::ranges::find(not_colors, word);
    if (word == "tapped") {
      victims.removal.tapped = true;
    } else if (color != not_colors.end()) {
      victims.removal.not_of =
          victims.removal.not_of | Colors(static_cast<Color>(color - not_colors.begin()));
    } else if (word == "monocolored" || (word.starts_with("non") && word != "noncreature")) {
      if (word != "nonland") victims.notes.add("that its target is " + std::string(word));
    } else if (!word.empty()) {
      return false;
    }
  }
  return true;
}

/// The words after "creature".
bool read_limit(const std::string& words, Removal& removal) {
  static const Pattern keyword(R"(^with(out)? ([a-z ]+)$)");
  static const Pattern size(
      R"(^(?:with|if it has|if its) (power|toughness|mana value|converted mana cost) (?:is )?(\d{1,2}) or (less|greater)$)");
  if (words.empty()) return true;
  if (const auto found = size.find(words)) {
    const std::string& what = (*found)[1];
    Bounds& bounds = what == "power"       ? removal.power
                     : what == "toughness" ? removal.toughness
                                           : removal.mana_value;
    ((*found)[3] == "less" ? bounds.most : bounds.least) = parse_int((*found)[2]).value_or(0);
    return true;
  }
  const auto found = keyword.find(words);
  if (!found) return false;
  const Keywords named = keyword_named((*found)[2]);
  ((*found)[1].empty() ? removal.with : removal.without) = named;
  return named != 0;
}

}  // namespace

std::optional<Victims> read_victims(std::string_view description) {
  static const Pattern theirs(R"( (?:an opponent controls|you don't control|your opponents control))");
  static const std::string other =
      "(?:artifact|enchantment|planeswalker|land|vehicle|spacecraft|battle|food)";
  // Other kinds of permanent play no part in a duel, so a choice of them loses nothing.
  static const Pattern parts("^((?:[a-z-]+,? )*?)(?:" + other + "(?:, or |, | or ))*(?:creature|permanent)" +
                             "(?:(?:, or |, | or )" + other + ")*(?: (.+))?$");
  static const Pattern either("power or toughness");
  std::string text(description);
  theirs.replace_all(text, "");
  auto found = parts.find(text);
  Victims victims;
  if (found && either.in((*found)[2])) {
    either.replace_all((*found)[2], "power");
    victims.notes.add("targets that only their toughness allows");
  }
  if (!found || !read_adjectives((*found)[1], victims) || !read_limit((*found)[2], victims.removal))
    return std::nullopt;
  return victims;
}

std::optional<Victims> read_target(std::string_view phrase) {
  static const Pattern anything(R"(^(?:any (?:other )?target|target creature or (?:player|opponent))$)");
  static const Pattern target(
      R"(^(?:up to one |((?:each of )?(?:up to (?:two|three)|one or two) ))?(?:another |other )?target (.+)$)");
  static const Pattern plural(R"(\b(creature|permanent)s\b)");
  if (anything.in(phrase)) return Victims{.removal = {.or_player = true}};
  auto found = target.find(phrase);
  if (!found) return std::nullopt;
  const bool several = !(*found)[1].empty();
  if (several) plural.replace_all((*found)[2], "\\1");
  auto victims = read_victims((*found)[2]);
  if (victims && several) victims->notes.add("all targets but one");
  return victims;
}

}  // namespace ninthpick::duel::cards
