#include "app/server/deck_form_caps.hpp"

#include <fmt/core.h>

#include <set>

#include "app/server/problem_kinds.hpp"
#include "core/support/text.hpp"

namespace ninthpick::server {
namespace {

/// Castability is worked out once for each cost, at a price that rises with the lands that it can tell apart.
constexpr std::size_t most_cost_colors = 32;
/// For each cost it tries every way to fetch, and every choice among the lands seen by the spell's turn.
constexpr double most_ways_to_fetch = 1'500;
constexpr int most_mana_value = 16;
constexpr std::size_t most_percent_lands = 50;
/// So few kinds of land leave few choices, however many copies there are.
constexpr std::size_t few_land_kinds = 3;
/// Fetching, extra cards and extra mana multiply the plays of a turn.
constexpr std::size_t most_choices_to_check = 56;
/// Judging a hand begins with some 100,000 games, whatever number is asked for, so it allows less.
constexpr std::size_t most_choices_for_hand = 30;

/// A cost whose castability has to be worked out.
struct AskedCost {
  const Use* use = nullptr;
  std::size_t colors = 0;  ///< Its kinds of symbol or its ways to pay; at least one.
};

std::vector<AskedCost> asked_costs(const SimDeck& deck) {
  std::vector<AskedCost> costs;
  for (const CheckedSpell& spell : checked_spells(deck)) {
    const SimCard& card = deck.cards[spell.card];
    const Use& use = card.uses[spell.use];
    const auto same = [&](const AskedCost& other) {
      return other.use->value == use.value && other.use->ways == use.ways;
    };
    if (!card.land && std::ranges::any_of(costs, same)) continue;
    std::set<ManaKinds> symbols;
    for (const Payment& way : use.ways) symbols.insert(way.symbols.begin(), way.symbols.end());
    costs.push_back({&use, std::max(symbols.size(), use.ways.size())});
  }
  return costs;
}

/// About how many ways there are to use the fetch lands among the cards seen by that turn.
double ways_to_fetch(const SimDeck& deck, int turn) {
  std::size_t choices = 0;
  for (const CardKind card : deck.library) {
    const auto& land = deck.cards[card].land;
    choices += land && land->fetches.any() ? land->fetches.count() : 1;
  }
  const double for_each_card = static_cast<double>(choices) / static_cast<double>(deck.library.size());
  double ways = 1;
  for (int seen = 0; seen < hand_size + turn; ++seen) ways *= for_each_card;
  return ways;
}

/// For each copy of a card: the kinds of land that it can fetch, the cards that it draws or finds, and the
/// mana that it makes beyond a land's one.
std::size_t choices_in_play(const SimDeck& deck) {
  std::size_t total = 0;
  for (const CardKind kind : deck.library) {
    const SimCard& card = deck.cards[kind];
    std::size_t most = 0;
    for (const Use& use : card.uses) {
      const Effect& effect = use.effect;
      most = std::max(most, static_cast<std::size_t>(effect.draws) + effect.mana.size() +
                                (effect.searches.any() ? 1 : 0));
    }
    total += most;
    if (card.land) total += card.land->fetches.count() + std::max<std::size_t>(card.land->mana.size(), 1) - 1;
  }
  return total;
}

[[noreturn]] void refuse_deck_with(std::string_view what, const std::string& command = "check",
                                   ProblemKind kind = kinds::hard_deck, ProblemDetails details = {}) {
  details["command"] = "ninthpick deck " + command;
  const std::string reason =
      fmt::format("this deck has {} for this server; \"{}\" on your own computer has no such cap", what,
                  details["command"]);
  throw Error(reason, kind, std::move(details));
}

constexpr std::string_view too_many_choices = "too many fetch lands and sources of extra cards or mana";

}  // namespace

void refuse_large_deck(const ResolvedDeck& deck) {
  if (deck.size() < hand_size) {
    throw Error(fmt::format("this deck has {}, too few to deal a hand of seven; add the rest",
                            count_of(static_cast<std::size_t>(deck.size()), "card")),
                kinds::small_deck,
                {{"cards", std::to_string(deck.size())}, {"needed", std::to_string(hand_size)}});
  }
  if (deck.size() > deck_form_limits.cards)
    refuse_deck_with(
        fmt::format("{} cards, {} too many", deck.size(), deck.size() - deck_form_limits.cards), "check",
        kinds::large_deck,
        {{"cards", std::to_string(deck.size())}, {"most", std::to_string(deck_form_limits.cards)}});
}

void refuse_hard_check(const SimDeck& deck) {
  std::size_t colors = 0;
  double ways = 0;
  for (const AskedCost& cost : asked_costs(deck)) {
    if (cost.use->value > most_mana_value) refuse_deck_with("too dear a spell");
    colors += cost.colors;
    ways += static_cast<double>(cost.colors * cost.colors) * ways_to_fetch(deck, cost.use->value);
  }
  if (colors > most_cost_colors) refuse_deck_with("too many different mana costs");
  if (ways > most_ways_to_fetch) refuse_deck_with("too many ways to fetch lands for its spells");
  if (choices_in_play(deck) > most_choices_to_check) refuse_deck_with(too_many_choices);
  const auto land_kinds =
      std::ranges::count_if(deck.cards, [](const SimCard& card) { return card.land.has_value(); });
  if (static_cast<std::size_t>(land_kinds) > few_land_kinds &&
      100 * static_cast<std::size_t>(deck.lands()) > most_percent_lands * deck.library.size()) {
    refuse_deck_with("too large a share of lands");
  }
}

void refuse_hard_hand(const SimDeck& deck) {
  if (choices_in_play(deck) > most_choices_for_hand) refuse_deck_with(too_many_choices, "hand");
}

}  // namespace ninthpick::server
