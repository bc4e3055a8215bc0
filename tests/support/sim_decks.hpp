// Small decks for the tests of the simulations.
#pragma once

#include "sim/mana/sim_deck.hpp"

namespace ninthpick::test {

/// A card with one face.
struct Entry {
  int count = 1;
  std::string name;
  std::string cost;
  std::string type_line = "Creature";
  std::string text;
  std::vector<std::string> tags;  ///< In lower case, without the "#".
};

/// Plains, Island, Swamp, Mountain, Forest or Wastes.
[[nodiscard]] Entry basic(int count, std::string_view name);
[[nodiscard]] DeckCard deck_card(const Entry& entry);
[[nodiscard]] ResolvedDeck resolved_deck(const std::vector<Entry>& entries);
[[nodiscard]] SimDeck sim_deck(const std::vector<Entry>& entries);
/// Plains and white creatures: `spells[0]` of "1-drop" for {W}, `spells[1]` of "2-drop" for {1}{W}, and so
/// on.
[[nodiscard]] SimDeck curve_deck(const std::vector<int>& spells, int lands);
/// In any of those ways.
[[nodiscard]] bool can_pay_any(std::span<const ManaKinds> sources, const Ways& ways);
/// Throws if the deck has no such card.
[[nodiscard]] CardKind kind_of(const SimDeck& deck, std::string_view name);

}  // namespace ninthpick::test
