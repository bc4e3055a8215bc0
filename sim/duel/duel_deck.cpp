#include "sim/duel/duel_deck.hpp"

namespace ninthpick::duel {
namespace {

using goldfish::Play;

SimDeck dealable(SimDeck deck) {
  require_a_hand(deck);
  return deck;
}

}  // namespace

DuelDeck::DuelDeck(SimDeck deck, const DealRules& rules, unsigned threads)
    : sim(dealable(std::move(deck))),
      dealer(sim, rules.mulligan, rules.smoothing, threads),
      models(model_cards(sim)),
      of_card(sim.cards.size()) {
  cheapest.fill(never);
  const goldfish::Plays all(sim, most_lanes);
  lanes = all.lanes;
  for (const Play& source : all.plays) {
    DuelPlay play{.source = source,
                  .mana = Mana::of_lanes(source.mana),
                  .effect_mana = Mana::of_lanes(source.effect_mana),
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
      for (std::size_t lane = 0; lane < most_lanes; ++lane)
        own.most_needed[lane] = std::max(own.most_needed[lane], play.mana.lane(lane));
      cheapest[source.card] = std::min(cheapest[source.card], source.mana.front());
    }
    list->push_back(static_cast<std::uint16_t>(plays.size()));
    plays.push_back(std::move(play));
  }
}

}  // namespace ninthpick::duel
