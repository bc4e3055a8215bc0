#include "sim/duel/cards/body.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "core/support/text.hpp"
#include "sim/duel/cards/keyword_names.hpp"
#include "sim/rules/pattern.hpp"

namespace ninthpick::duel::cards {
namespace {

using rules::Ability;
using rules::Pattern;

constexpr int greatest_size = std::numeric_limits<std::uint8_t>::max();
constexpr int greatest_amount = 999;

/// Flash goes as an instant's timing does; the others change nothing in a duel.
constexpr auto idle_keywords = std::to_array<std::string_view>(
    {"flash", "devoid", "changeling", "split second", "partner", "choose a background", "friends forever"});

bool is_plain(const Ability& ability) {
  return !ability.gated && ability.cost.empty() && ability.sentences.size() == 1;
}

/// Without their costs and numbers. Empty unless the line is a list of keywords, known or not.
std::vector<std::string> keywords_in(std::string line) {
  static const Pattern tail(
      R"(—.*|(protection|hexproof) from [^,;]*(?:, (?:and )?from [^,;]*)*|(affinity) for .*|(partner) with .*|^(gift) an? .*)");
  static const Pattern keyword(R"(^([a-z'!-]+(?: [a-z'!-]+){0,2}?)(?: (?:\d+|x))?(?: (?:\{[^}]+\})+)?$)");
  static const Pattern sentence(
      R"(\b(?:when|whenever|if|as|at|during|ha[sv]e?|gains?|gets?|target|you|draw|enchant|manifest|can't|enter|choose (?:one|two)|all)\b)");
  tail.replace_all(line, R"(\1\2\3\4)");
  std::ranges::replace(line, ';', ',');
  std::vector<std::string> names;
  if (sentence.in(line)) return names;
  for (const std::string_view part : split(line, ',')) {
    const auto found = keyword.find(trim(part));
    if (!found) return {};
    names.push_back((*found)[1]);
  }
  return names;
}

/// What counters add to both power and toughness, if the sentence gives a fixed number of them.
std::optional<int> counters_in(std::string_view sentence, std::optional<int> x) {
  static const Pattern counters(R"(^~ enters with (\w+) (\+1/\+1|-1/-1) counters? on (?:it|him|her)$)");
  const auto found = counters.find(sentence);
  const auto count = found ? amount_of((*found)[1], x) : std::nullopt;
  if (!count) return std::nullopt;
  return (*found)[2].starts_with('+') ? *count : -*count;
}

}  // namespace

Keywords keyword_named(std::string_view name) {
  const auto* found = std::ranges::find(keyword_names, name, &KeywordName::name);
  return found == keyword_names.end() ? 0 : found->keyword;
}

std::optional<int> amount_of(std::string_view word, std::optional<int> x) {
  const auto amount = word == "x" ? x : rules::number_of(word);
  return amount && *amount >= 0 && *amount <= greatest_amount ? amount : std::nullopt;
}

Keywords read_keywords(rules::Abilities& abilities, Notes& notes) {
  Keywords keywords = 0;
  std::erase_if(abilities, [&](const Ability& ability) {
    if (!is_plain(ability)) return false;
    const std::vector<std::string> names = keywords_in(ability.sentences.front());
    for (const std::string& name : names) {
      keywords |= keyword_named(name);
      if (name == "morph" || name == "megamorph" || name == "disguise") {
        notes.add("turning it face up");
      } else if (keyword_named(name) == 0 && std::ranges::count(idle_keywords, name) == 0) {
        notes.add(name);
      }
    }
    return !names.empty();
  });
  return keywords;
}

Body read_body(const Summoning& summoning, rules::Abilities& abilities, Notes& notes) {
  static const Pattern built_in(R"((?m)^(?:modular|graft) (\d)$)");
  Body body;
  int counters = 0;
  if (const auto found = built_in.find(rules::text_of(abilities)))
    counters = parse_int((*found)[1]).value_or(0);
  std::erase_if(abilities, [&](const Ability& ability) {
    if (!is_plain(ability)) return false;
    const std::string& sentence = ability.sentences.front();
    const auto more = counters_in(sentence, summoning.x);
    counters += more.value_or(0);
    Keywords limits = 0;
    if (sentence == "~ can't block" || sentence == "~ can't attack or block") limits |= keyword::cannot_block;
    if (sentence == "~ can't attack" || sentence == "~ can't attack or block") limits |= keyword::defender;
    body.keywords |= limits;
    return more || limits != 0;
  });
  const int fallback = std::max(1, summoning.mana_value);
  const auto printed_power = parse_int(summoning.face.power);
  const auto printed_toughness = parse_int(summoning.face.toughness);
  int power = printed_power.value_or(fallback) + counters;
  int toughness = printed_toughness.value_or(fallback) + counters;
  const bool guessed = !printed_power || !printed_toughness || toughness < 1;
  if (toughness < 1) power = toughness = fallback;
  body.power = static_cast<std::uint8_t>(std::clamp(power, 0, greatest_size));
  body.toughness = static_cast<std::uint8_t>(std::min(toughness, greatest_size));
  if (guessed && summoning.x) {
    notes.add("its size, taken from the mana paid");
  } else if (guessed || std::max(power, toughness) > greatest_size) {
    notes.add(fmt::format("its size, taken as {}/{}", body.power, body.toughness));
  }
  return body;
}

}  // namespace ninthpick::duel::cards
