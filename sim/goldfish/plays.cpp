#include "sim/goldfish/plays.hpp"

#include <algorithm>
#include <tuple>

namespace ninthpick::goldfish {
namespace {

std::span<const ManaKinds> mana_of(const LandFace& land) {
  return std::span(land.mana).first(std::min<std::size_t>(land.mana.size(), most_land_mana));
}

std::vector<ManaKinds> lanes_of(const SimDeck& deck) {
  std::vector<const ManaCost*> costs;
  for (const SimCard& card : deck.cards) {
    for (const Use& use : card.uses) costs.push_back(&use.cost);
  }
  return lanes_for(costs);
}

}  // namespace

Plays::Plays(const SimDeck& deck) : lanes(lanes_of(deck)) {
  for (std::size_t kind = 0; kind < deck.cards.size(); ++kind) {
    add_uses(deck.cards[kind], static_cast<CardKind>(kind));
    if (deck.cards[kind].land) add_lands(deck, static_cast<CardKind>(kind));
  }
  // Of two spells that count alike, the one that takes more coloured mana is harder to fit in later.
  const auto colored = [](const Play& play) {
    return play.type == Play::Type::spell
               ? *std::max_element(play.mana.begin() + (play.mana.size() > 1 ? 1 : 0), play.mana.end())
               : 0;
  };
  std::ranges::stable_sort(
      plays, {}, [&](const Play& play) { return std::tuple(play.type, -play.value, -colored(play)); });
}

LaneCounts Plays::supply(std::span<const ManaKinds> sources) const {
  sources = sources.first(std::min<std::size_t>(sources.size(), most_mana));
  LaneCounts counts;
  for (const ManaKinds lane : lanes) counts.push_back(static_cast<std::uint8_t>(supply_in(lane, sources)));
  return counts;
}

void Plays::add_uses(const SimCard& card, CardKind kind) {
  for (const Use& use : card.uses) {
    for (const Payment& way : use.cost.ways) {
      if (way.mana() > most_mana) continue;
      Play play{.type = use.kind == Use::Kind::cycling ? Play::Type::cycling : Play::Type::spell,
                .card = kind,
                .value = use.value,
                .effect = use.effect.any() ? &use.effect : nullptr,
                .effect_mana = supply(use.effect.mana),
                .use = static_cast<std::size_t>(&use - card.uses.data())};
      for (const ManaKinds lane : lanes) play.mana.push_back(static_cast<std::uint8_t>(demand_in(lane, way)));
      plays.push_back(std::move(play));
    }
  }
}

void Plays::add_lands(const SimDeck& deck, CardKind kind) {
  const SimCard& card = deck.cards[kind];
  const LandFace& land = *card.land;
  const Play plain{.type = card.is_spell() ? Play::Type::spare_land : Play::Type::land,
                   .card = kind,
                   .mana = supply(mana_of(land)),
                   .land = &land};
  for (std::size_t target = 0; target < deck.cards.size(); ++target) {
    const auto& found = deck.cards[target].land;
    if (!land.fetches[target] || !found) continue;
    Play fetch = plain;
    fetch.mana = supply(mana_of(*found));
    fetch.fetches = static_cast<int>(target);
    fetch.fetched = &*found;
    plays.push_back(std::move(fetch));
  }
  plays.push_back(plain);
}

}  // namespace ninthpick::goldfish
