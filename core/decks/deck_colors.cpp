#include "core/decks/deck_colors.hpp"

#include <algorithm>

#include "core/cards/card_facts.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

Colors colors_in(std::string_view symbols) {
  Colors colors;
  for (const char& letter : symbols) colors = colors | Colors::parse({&letter, 1}).value_or(Colors{});
  return colors;
}

bool can_pay(std::string_view cost, Colors deck) {
  return std::ranges::all_of(split(cost, '}'), [deck](std::string_view symbol) {
    const Colors choices = colors_in(symbol);
    return choices.empty() || !(choices & deck).empty();
  });
}

}  // namespace

Colors deck_colors(const Card& card) {
  if (has_type(card, "Land")) return card.color_identity;
  const Colors in_cost = colors_in(card.mana_cost());
  return in_cost.empty() ? card.colors : in_cost;
}

bool playable_in(const Card& card, Colors deck) {
  const Colors colors = deck_colors(card);
  if (has_type(card, "Land")) return (colors & deck).count() >= std::min(colors.count(), 2);
  const std::string cost = card.mana_cost();
  if (colors_in(cost).empty()) return colors.within(deck);

  constexpr std::string_view between_halves = " // ";
  std::string_view rest = cost;
  for (auto end = rest.find(between_halves); end != std::string_view::npos; end = rest.find(between_halves)) {
    if (can_pay(rest.substr(0, end), deck)) return true;
    rest.remove_prefix(end + between_halves.size());
  }
  return can_pay(rest, deck);
}

}  // namespace ninthpick
