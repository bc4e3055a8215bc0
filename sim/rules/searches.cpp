// What a search of the library finds in a deck, and where it goes.
#include <algorithm>

#include "core/cards/card_facts.hpp"
#include "core/support/text.hpp"
#include "sim/rules/pattern.hpp"
#include "sim/rules/reading.hpp"

namespace ninthpick::rules {
namespace {

bool is(const Card& card, std::string_view word) {
  for (std::size_t i = 0; i < color_names.size(); ++i) {
    if (word == color_names[i]) return card.colors.has(all_colors[i]);
  }
  if (word == "colorless") return card.colors.empty();
  if (word == "monocolored") return card.colors.count() == 1;
  if (word == "multicolored") return card.colors.count() > 1;
  return std::ranges::any_of(faces_in_library(card), [&](const CardFace& face) {
    return word == "permanent" ? !has_type(face, "Instant") && !has_type(face, "Sorcery")
                               : has_type(face, word);
  });
}

bool fits(const Card& card, std::string_view words) {
  return std::ranges::all_of(split(words, ' '), [&](std::string_view word) {
    if (word.starts_with("non")) return !is(card, word.substr(word.starts_with("non-") ? 4 : 3));
    return word.empty() || is(card, word);
  });
}

/// From "a basic land card", "up to two forest cards", or a custom card's selector.
std::optional<Search> parse_wanted(std::string wanted, const Reading& reading) {
  static const Pattern cards(
      R"(^(?:up to )?(an?|one|two|three|four|x|any number of) (.*?) ?cards?(?: named (.+)| with mana value (\d+) or less)?$)");
  static const Pattern selector(R"(^(?:#\S+|".+"|\S+(?: \S+)?)$)");
  static const Pattern repeated(R"( cards?,? (?:and/or|or) (?:an? )?)");
  const bool both = contains(wanted, "and/or a");
  repeated.replace_all(wanted, "|");
  const auto found = cards.find(wanted);
  if (!found) {
    if (!selector.in(wanted)) return std::nullopt;
    return Search{.finds = reading.deck.matching(wanted == "~" ? reading.face.name : wanted)};
  }
  const std::string& name = (*found)[3];
  if (contains(name, " or ") || contains_any((*found)[2], {"card", " and "})) return std::nullopt;
  Search search{.finds = described((*found)[2], reading.deck),
                .several = number_of((*found)[1]) != 1 || both};
  if (!name.empty())
    search.finds &= reading.deck.matching('"' + (name == "~" ? reading.face.name : name) + '"');
  if (const auto most = parse_int((*found)[4])) {
    for (std::size_t kind = 0; kind < reading.deck.cards.size(); ++kind) {
      if (reading.deck.cards[kind].entry.card.mana_value > *most) search.finds.reset(kind);
    }
  }
  return search;
}

}  // namespace

KindSet described(std::string_view description, const SimDeck& deck) {
  static const Pattern between(R"(,? (?:and/or|or) (?:an? )?|, )");
  std::string list(description);
  between.replace_all(list, "|");
  // In "basic plains, island, or swamp", all three are basic.
  const bool basic = description.starts_with("basic ") && !description.starts_with("basic land") &&
                     !contains(description, "|");
  KindSet kinds;
  for (std::size_t kind = 0; kind < deck.cards.size(); ++kind) {
    const Card& card = deck.cards[kind].entry.card;
    kinds[kind] =
        (!basic || is(card, "basic")) &&
        std::ranges::any_of(split(list, '|'), [&](std::string_view words) { return fits(card, words); });
  }
  return kinds;
}

std::optional<Search> parse_search(std::string_view text, const Reading& reading) {
  static const Pattern sentence(
      R"(^search your library for (.+?)(?:(?:,| and) reveal [a-z ]+?)?(?:,? and|, then|,|\.) put )"
      R"((?:it|them|one|th\w+ cards?) (into your hand|onto the battlefield(?: tapped)?))");
  const auto found = sentence.find(text);
  auto search = found ? parse_wanted((*found)[1], reading) : std::nullopt;
  if (!found || !search) return std::nullopt;
  if ((*found)[2] == "into your hand") return search;
  // Only a land does anything in play without being cast.
  const bool lands = contains_any((*found)[1], {"land", "plains", "swamp", "mountain", "forest", "gate"});
  if (!lands || contains((*found)[1], "nonland")) return std::nullopt;
  search->finds &= described("land", reading.deck);
  search->to = (*found)[2].ends_with("tapped") ? Effect::To::battlefield_tapped : Effect::To::battlefield;
  return search;
}

}  // namespace ninthpick::rules
