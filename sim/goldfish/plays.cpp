#include "sim/goldfish/plays.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

namespace ninthpick::goldfish {
namespace {

std::span<const ManaKinds> mana_of(const LandFace& land) {
  return std::span(land.mana).first(std::min<std::size_t>(land.mana.size(), most_land_mana));
}

std::vector<ManaKinds> lanes_of(const SimDeck& deck, std::size_t most) {
  Ways ways;
  for (const SimCard& card : deck.cards) {
    for (const Use& use : card.uses) ways.insert(ways.end(), use.ways.begin(), use.ways.end());
  }
  std::vector<ManaKinds> lanes = lanes_for(ways);
  std::ranges::stable_sort(lanes.begin() + 1, lanes.end(), {},
                           [](ManaKinds lane) { return std::popcount(lane); });
  lanes.resize(std::min(lanes.size(), most));
  return lanes;
}

}  // namespace

Plays::Plays(const SimDeck& deck, std::size_t most_lanes) : lanes(lanes_of(deck, most_lanes)) {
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
    for (const Payment& way : use.ways) {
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
  const auto add = [&](const LandFace& in_play, int fetches) {
    Play& play = plays.emplace_back(Play{.type = card.is_spell() ? Play::Type::spare_land : Play::Type::land,
                                         .card = kind,
                                         .mana = supply(mana_of(in_play)),
                                         .land = &land,
                                         .fetches = fetches});
    // A fetch land that makes no mana itself is the last resort, so it never counts as a tap land.
    if (in_play.mana.empty()) return;
    play.untapped_from = std::max(land.untapped_from, in_play.untapped_from);
    play.untapped_until =
        land.tapped || in_play.tapped ? -1 : std::min(land.untapped_until, in_play.untapped_until);
  };
  for (std::size_t target = 0; target < deck.cards.size(); ++target) {
    if (const auto& found = deck.cards[target].land; found && land.fetches[target])
      add(*found, static_cast<int>(target));
  }
  add(land, no_card);
}

}  // namespace ninthpick::goldfish
