// The cards and mana that casting a spell is sure to bring.
#include <algorithm>

#include "core/cards/card_facts.hpp"
#include "core/support/limits.hpp"
#include "sim/rules/pattern.hpp"
#include "sim/rules/reading.hpp"

namespace ninthpick::rules {
namespace {

bool is_conditional(std::string_view sentence) {
  static const Pattern condition(
      R"(\b(?:if|when|whenever|unless|otherwise|instead|for each|equal to|where x|at the beginning|as long as|)"
      R"(until|would|can't|may (?:pay|sacrifice|have))\b|^(?:as|during) |, "|(?:gains?|has|have|with|and) ")");
  return condition.in(sentence);
}

/// Whether the ability happens when the card is cast or enters. If it is a trigger, that is taken off.
bool happens_at_once(Ability& ability) {
  if (ability.gated || !ability.cost.empty() || ability.sentences.empty()) return false;
  std::string& first = ability.sentences.front();
  if (const auto trigger = cast_trigger_of(first)) {
    if (first.substr(trigger->length).starts_with("if ")) return false;
    first.erase(0, trigger->length);
    return true;
  }
  return !first.starts_with("when") && !first.starts_with("at ") && !first.starts_with("if ") &&
         !first.starts_with("as ");
}

/// How many cards leave the hand, of which the text is erased.
int read_discards(Reading& reading, Ability& ability) {
  static const Pattern discard(
      R"((?:\bdiscard|then discards) (\w+) cards?|put (\w+) cards? from your hand (?:both )?on)");
  int cards = 0;
  for (std::string& sentence : ability.sentences) {
    const auto found = discard.find(sentence);
    if (!found) continue;
    cards += number_of((*found)[1] + (*found)[2]).value_or(1);
    sentence.erase(sentence.find(found->front()), found->front().size());
    reading.note("cards discarded or put back are taken off those drawn");
  }
  return cards;
}

int read_draws(Reading& reading, Ability& ability, int x) {
  static const Pattern draw(
      R"((?:^|, (?:then |and )?| and |^then )(?:(?:you )?(?:may )?draw|(?:target|each) player draws) (\w+) cards?\b)");
  static const Pattern pick(R"(\bput (\w+) of (?:them|those cards) into your hand)");
  const std::string text = ability.text();
  if (!contains_any(text, {"draw", "into your hand"}) ||
      contains_any(text, {"discard your hand", "your hand,", "their hand", "discard the rest"}))
    return 0;
  const bool looks = contains(text, "look at the top");
  int draws = 0;
  for (std::string& sentence : ability.sentences) {
    auto found = draw.find(sentence);
    const bool picked = !found && looks;
    if (picked) found = pick.find(sentence);
    // What a "then" adds cannot make the draw before it conditional.
    if (!found ||
        is_conditional(sentence.substr(0, sentence.find(", then ", sentence.find(found->front()) + 1))))
      continue;
    const int cards = (*found)[1] == "x" ? x : number_of((*found)[1]).value_or(0);
    if (cards <= 0) continue;
    draws += std::min(cards, static_cast<int>(limits::deck_cards));
    sentence.erase(sentence.find(found->front()), found->front().size());
    if (picked) reading.note("the cards that it picks are drawn at random");
  }
  if (draws == 0) return 0;
  if (looks)
    std::erase_if(ability.sentences, [](const std::string& s) {
      return s.starts_with("look at the top") && !contains(s, "put them back");
    });
  return draws - read_discards(reading, ability);
}

void read_search(Reading& reading, Ability& ability, Effect& effect) {
  static const Pattern start(R"((?:^|, then | and )(?:you may )?(search your library for .*))");
  if (effect.searches.any() || contains(text_of(reading.abilities), "sacrifice a land")) return;
  for (std::string& sentence : ability.sentences) {
    const auto found = contains(sentence, "search") ? start.find(sentence) : std::nullopt;
    if (!found || is_conditional(sentence)) continue;
    const auto search = parse_search((*found)[1], reading);
    if (!search) continue;
    effect.searches = search->finds;
    effect.search_to = search->to;
    if (search->finds.none()) {
      reading.note("it has nothing to find in this deck");
    } else if (search->several) {
      reading.note("its search finds only one card");
    }
    if (contains(sentence, "discard")) reading.note("its discarding is left out");
    sentence.erase(sentence.find(found->front()));
    return;
  }
}

}  // namespace

Effect read_effect(Reading& reading, int x) {
  static const Pattern haste(R"((?m)(?:^|, )haste(?:$|,))");
  Effect effect;
  if (reading.abilities.empty()) return effect;
  for (Ability& ability : reading.abilities) {
    if (!happens_at_once(ability)) continue;
    effect.draws += read_draws(reading, ability, x);
    read_search(reading, ability, effect);
  }
  for (Ability& ability : reading.abilities) {
    if (effect.draws > 0 && ability.text().starts_with("as an additional cost to cast ~, discard")) {
      effect.draws -= read_discards(reading, ability);
      ability = {};
    }
  }
  effect.draws = std::max(effect.draws, 0);
  effect.mana = read_mana(reading);
  if (!effect.mana.empty()) {
    const std::string text = text_of(reading.abilities);
    effect.mana_at_once =
        !contains(text, "~ enters tapped") && (!has_type(reading.face, "Creature") || haste.in(text));
  }
  return effect;
}

}  // namespace ninthpick::rules
