#include "sim/duel/duel_deck.hpp"

#include <numeric>

#include "sim/goldfish/policies.hpp"

namespace ninthpick::duel {
namespace {

using goldfish::Play;

SimDeck dealable(SimDeck deck) {
  require_a_hand(deck);
  return deck;
}

/// The lane of all mana, then the narrowest.
std::vector<std::size_t> lanes_to_keep(const std::vector<ManaKinds>& lanes) {
  std::vector<std::size_t> kept(lanes.size());
  std::iota(kept.begin(), kept.end(), 0);
  std::ranges::stable_sort(kept, {},
                           [&](std::size_t lane) { return lane == 0 ? 0 : std::popcount(lanes[lane]); });
  kept.resize(std::min(kept.size(), most_lanes));
  return kept;
}

Mana packed(const goldfish::LaneCounts& counts, const std::vector<std::size_t>& kept) {
  Mana mana;
  for (std::size_t lane = 0; !counts.empty() && lane < kept.size(); ++lane)
    mana.add_to_lane(lane, counts[kept[lane]]);
  return mana;
}

}  // namespace

DuelDeck::DuelDeck(SimDeck deck, const DealRules& rules, unsigned threads)
    : sim(dealable(std::move(deck))),
      policy(make_policy(sim, rules.mulligan, rules.smoothing, threads)),
      dealer(sim, *policy, rules.smoothing),
      models(model_cards(sim)),
      of_card(sim.cards.size()) {
  cheapest.fill(never);
  const goldfish::Plays all(sim);
  const std::vector<std::size_t> kept = lanes_to_keep(all.lanes);
  for (const std::size_t lane : kept) lanes.push_back(all.lanes[lane]);
  for (const Play& source : all.plays) {
    DuelPlay play{.source = source,
                  .mana = packed(source.mana, kept),
                  .effect_mana = packed(source.effect_mana, kept),
                  .colors = sim.cards[source.card].entry.card.colors};
    has_spare_lands =
        has_spare_lands || source.type == Play::Type::spare_land || source.type == Play::Type::cycling;
    CardPlays& own = of_card[source.card];
    auto* list = source.type == Play::Type::cycling ? &own.cyclings : &own.lands;
    if (source.type == Play::Type::spell) {
      const std::optional<Spell>& spell = models[source.card].uses[source.use];
      if (!spell) continue;
      play.spell = *spell;
      if (spell->body) play.worth = static_cast<std::uint16_t>(worth_of(*spell->body));
      list = &own.spells;
      cheapest[source.card] = std::min(cheapest[source.card], source.mana.front());
    }
    list->push_back(static_cast<std::uint16_t>(plays.size()));
    plays.push_back(std::move(play));
  }
}

}  // namespace ninthpick::duel
