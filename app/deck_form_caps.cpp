#include "app/deck_form_caps.hpp"

#include <fmt/core.h>

#include <set>

#include "core/text.hpp"

namespace ninthpick {
namespace {

/// Castability is worked out once for each cost, at a price that rises with the lands that it can tell apart.
constexpr std::size_t most_cost_colors = 40;
/// Every way to fetch is tried, in each game and for each cost.
constexpr std::size_t most_fetch_choices = 60;
/// Extra cards and extra mana multiply the plays of a turn.
constexpr std::size_t most_extras_to_check = 80;
/// Judging a hand begins with some 100,000 games, whatever number is asked for, so it allows less.
constexpr std::size_t most_fetch_choices_for_hand = 40;
constexpr std::size_t most_extras_for_hand = 30;

/// The kinds of symbol in each distinct cost, added up. One with no symbol counts as one.
std::size_t cost_colors(const SimDeck& deck) {
  std::vector<const Use*> distinct;
  std::size_t total = 0;
  for (const CheckedSpell& spell : checked_spells(deck)) {
    const SimCard& card = deck.cards[spell.card];
    const Use& use = card.uses[spell.use];
    const auto same = [&](const Use* other) {
      return other->value == use.value && other->cost.ways == use.cost.ways;
    };
    if (!card.land && std::ranges::any_of(distinct, same)) continue;
    distinct.push_back(&use);
    std::set<ManaKinds> symbols;
    for (const Payment& way : use.cost.ways) symbols.insert(way.symbols.begin(), way.symbols.end());
    total += std::max(symbols.size(), use.cost.ways.size());
  }
  return total;
}

/// For each copy of a fetch land, the different lands that it can find.
std::size_t fetch_choices(const SimDeck& deck) {
  std::size_t total = 0;
  for (const CardKind card : deck.library) {
    if (const auto& land = deck.cards[card].land) total += land->fetches.count();
  }
  return total;
}

/// For each copy of a card, the cards that it draws or finds and the mana that it makes beyond a land's one.
std::size_t extras(const SimDeck& deck) {
  std::size_t total = 0;
  for (const CardKind kind : deck.library) {
    const SimCard& card = deck.cards[kind];
    std::size_t most = 0;
    for (const Use& use : card.uses) {
      const Effect& effect = use.effect;
      most = std::max(most, static_cast<std::size_t>(effect.draws) + effect.mana.size() +
                                (effect.searches.any() ? 1 : 0));
    }
    total += most + (card.land && !card.land->mana.empty() ? card.land->mana.size() - 1 : 0);
  }
  return total;
}

void refuse_above(std::size_t count, std::size_t most, std::string_view what, std::string_view command) {
  if (count <= most) return;
  throw Error(
      fmt::format("this deck has too many {} for this server ({}, where it takes {}); \"ninthpick deck {}\" "
                  "on your own computer has no such cap",
                  what, count, most, command));
}

constexpr std::string_view fetch_words = "choices of a land to fetch";
constexpr std::string_view extra_words = "sources of extra cards and mana";

}  // namespace

void refuse_large_deck(const ResolvedDeck& deck) {
  const auto size = static_cast<std::size_t>(deck.size());
  if (deck.size() < hand_size) {
    throw Error(fmt::format("this deck has {}, too few to deal a hand of seven; add the rest",
                            count_of(size, "card")));
  }
  refuse_above(size, deck_form_limits.cards, "cards", "check");
}

void refuse_hard_check(const SimDeck& deck) {
  refuse_above(cost_colors(deck), most_cost_colors, "colours in different mana costs", "check");
  refuse_above(fetch_choices(deck), most_fetch_choices, fetch_words, "check");
  refuse_above(extras(deck), most_extras_to_check, extra_words, "check");
}

void refuse_hard_hand(const SimDeck& deck) {
  refuse_above(fetch_choices(deck), most_fetch_choices_for_hand, fetch_words, "hand");
  refuse_above(extras(deck), most_extras_for_hand, extra_words, "hand");
}

}  // namespace ninthpick
