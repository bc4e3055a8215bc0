#include "analysis/decks/suggested_deck.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/cards/card_facts.hpp"
#include "core/decks/deck_printings.hpp"
#include "core/drafts/draft_shape.hpp"
#include "core/support/error.hpp"
#include "core/support/problem_kinds.hpp"
#include "core/support/text.hpp"
#include "ratings/model/pick_model.hpp"

namespace ninthpick {
namespace {

/// In standard deviations: a first pick is about this far above the mean card, and a last pick as far below.
constexpr double first_pick_value = 1.3;
constexpr double picks_to_last = 13;
/// After being in this many packs, a card's rating counts for as much as the drafter's own pick.
constexpr double packs_for_half = 12;

double rarity_bonus(const Card& card, const DraftSet& set) {
  constexpr double step = 0.15;
  const Rarity rarity = set.is_cube() ? Rarity::unknown : rarity_in(card, set.boosters);
  if (rarity == Rarity::uncommon) return step;
  return rarity == Rarity::rare || rarity == Rarity::mythic ? 2 * step : 0;
}

/// The standard deviation of the rated cards, whose mean is zero.
double spread_of(const PickModel& model) {
  constexpr double least_spread = 0.5;
  double squares = 0;
  double count = 0;
  for (std::size_t slot = 0; slot < model.cards().size(); ++slot) {
    const CardRating& rating = model.rating(static_cast<CardSlot>(slot));
    if (!rating.rated) continue;
    squares += rating.value * rating.value;
    ++count;
  }
  return std::max(least_spread, std::sqrt(squares / std::max(count, 1.0)));
}

std::vector<std::string> unknown_names(std::span<const PoolCard> pool) {
  std::vector<std::string> names;
  for (const PoolCard& copy : pool) {
    if (!copy.card.has_rules()) names.push_back(excerpt(copy.card.name));
  }
  return names;
}

}  // namespace

std::string deck_name_of(const Draft& draft) {
  constexpr std::size_t short_id = 8;
  return "draft " + draft.id.substr(0, short_id);
}

std::vector<PoolCard> valued_pool(const Draft& draft, const CardLookup& cards, const PickModel* model) {
  struct Copies {
    Card card;
    std::size_t count = 0;
    double earliness = 0;  ///< Summed over the copies.
  };
  std::map<std::string, Copies> by_name;
  const auto add = [&](const std::string& name, double earliness) {
    Card card = cards.find_or_bare(name);
    Copies& copies = by_name[card.name];
    copies.card = std::move(card);
    ++copies.count;
    copies.earliness += earliness;
  };
  for (const std::string& name : draft.past.taken) add(name, 0);
  for (const Pick pick : draft.picks) {
    const double gone = static_cast<double>(pick.taken.size()) * (pick.number - 1);
    for (const NameId card : pick.taken)
      add(draft.name_of(card), first_pick_value * (1 - 2 * std::min(1.0, gone / picks_to_last)));
  }

  const double spread = model != nullptr ? spread_of(*model) : 1;
  std::vector<PoolCard> pool;
  for (const auto& [name, copies] : by_name) {
    double value =
        copies.earliness / static_cast<double>(copies.count) + rarity_bonus(copies.card, draft.set);
    if (const auto slot = model != nullptr ? model->cards().find(name) : std::nullopt) {
      const CardRating& rating = model->rating(*slot);
      const auto packs = static_cast<double>(rating.choices);
      value = std::lerp(value, rating.value / spread, packs / (packs + packs_for_half));
    }
    pool.insert(pool.end(), copies.count, {copies.card, value});
  }
  return pool;
}

SuggestedDeck suggest_deck(const Draft& draft, const CardLookup& cards, const PickModel* model,
                           const BuildOptions& options) {
  const std::string name = deck_name_of(draft);
  const std::vector<PoolCard> pool = valued_pool(draft, cards, model);
  if (pool.empty()) throw Error(name + " has no picks yet; import its log again when it has");
  const std::vector<std::string> unknown = unknown_names(pool);
  if (2 * unknown.size() > pool.size()) {
    throw Error(fmt::format("a deck is built by its cards' colours and costs, and {}",
                            cards.empty() ? "there is no card catalogue yet"
                                          : fmt::format("the catalogue lacks {} of the {} cards of {}",
                                                        unknown.size(), pool.size(), name)),
                kinds::pool_lacks_data);
  }

  BuiltDeck built = build_deck(pool, options);
  SuggestedDeck result{.id = draft.id,
                       .set = draft.set.name(),
                       .deck = {.name = name,
                                .main = std::move(built.main),
                                .sideboard = std::move(built.sideboard),
                                .suggested = true,
                                .source = draft.source},
                       .choice = built.choice,
                       .runners_up = std::move(built.runners_up),
                       .sources = {draft.source}};
  // The builder's own basic lands have no printings, which an export needs.
  for (DeckCard& entry : result.deck.main) entry.card = cards.find(entry.card.name).value_or(entry.card);
  prefer_drafted_printings(result.deck, draft.set, cards);
  if (!is_complete(draft) || missing_picks(draft) > 0) {
    result.warnings.push_back(
        {.reason = fmt::format("{} is incomplete, so its pool has {}", name, count_of(pool.size(), "card"))});
  }
  if (!unknown.empty()) {
    result.warnings.push_back(
        {.reason = "left out for want of card data: " + join(unknown, ", "), .kind = kinds::cards_left_out});
  }
  if (built.missing_spells > 0) {
    result.warnings.push_back(
        {.reason = fmt::format("the pool is {} short in these colours, so basic lands fill the deck",
                               count_of(static_cast<std::size_t>(built.missing_spells), "spell"))});
  }
  return result;
}

}  // namespace ninthpick
