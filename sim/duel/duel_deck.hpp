// A deck made ready for duels: the deck lab's plays and mulligans, with what each spell does to the game.
#pragma once

#include <memory>

#include "sim/duel/cards/coverage.hpp"
#include "sim/goldfish/packed.hpp"
#include "sim/goldfish/plays.hpp"
#include "sim/mulligan/mulligan.hpp"

namespace ninthpick::duel {

/// Five colours take 32 lanes (sim/goldfish/plays.hpp). With {C} or {S} too, the lanes that join the most
/// kinds are left out, which now and then lets a cost be paid that could not be.
inline constexpr std::size_t most_lanes = 32;
using Mana = goldfish::Packed<most_lanes / 8>;

[[nodiscard]] inline bool covers(const Mana& held, const Mana& cost) {
  constexpr std::uint64_t guards = 0x8080808080808080;
  std::uint64_t kept = guards;
  for (std::size_t word = 0; word < held.words.size(); ++word)
    kept &= (held.words[word] | guards) - cost.words[word];
  return kept == guards;
}

struct DuelPlay {
  goldfish::Play source;
  Mana mana;         ///< What a spell costs, or a land makes.
  Mana effect_mana;  ///< What a spell makes each turn.
  Spell spell;
  Colors colors;
  std::uint16_t worth = 0;  ///< Of its body.
};

/// Places in DuelDeck::plays.
struct CardPlays {
  std::vector<std::uint16_t> spells;
  std::vector<std::uint16_t> cyclings;
  std::vector<std::uint16_t> lands;
  std::array<unsigned, most_lanes> most_needed{};  ///< By any of its spells, in each lane.
};

struct DealRules {
  MulliganRule mulligan = MulliganRule::lands;
  Smoothing smoothing = Smoothing::none;
};

/// Any thread may use it. Its parts point at each other, so it stays where it is made.
struct DuelDeck {
  /// Throws Error if the deck has under seven cards.
  explicit DuelDeck(SimDeck deck, const DealRules& rules = {}, unsigned threads = 0);
  DuelDeck(const DuelDeck&) = delete;
  DuelDeck& operator=(const DuelDeck&) = delete;

  [[nodiscard]] Coverage coverage() const { return coverage_of(sim, models); }

  SimDeck sim;
  Dealer dealer;
  std::vector<CardModel> models;  ///< By CardKind, like the next.
  std::vector<CardPlays> of_card;
  std::vector<ManaKinds> lanes;
  std::vector<DuelPlay> plays;
  /// By CardKind: the least mana that it can be cast for, or `never`. Most cards are ruled out by this alone.
  std::array<std::uint8_t, limits::deck_cards> cheapest{};
  static constexpr std::uint8_t never = 255;
  int first_spell = sim.first_spell();
  bool has_spare_lands = false;  ///< Spells with a land on the back, or with cycling.
};

}  // namespace ninthpick::duel
