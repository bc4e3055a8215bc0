// What is weakest in a deck: each aspect is set against an ordinary draft deck that plays by the same rules.
#pragma once

#include "sim/goldfish/deck_check.hpp"

namespace ninthpick {

enum class DeckAspect : std::uint8_t {
  mulligans,
  screw,
  flood,
  dead_turn_2,
  dead_turn_3,
  late_mana,     ///< The mana used a turn, on turns 5 to 7.
  colors,        ///< castable_given_lands, over all the deck's spells.
  hardest_spell  ///< The lowest castable_given_lands of any.
};

/// How the verdict names a finding. With no weakness, it names only the one that is nearest to being one.
enum class Mention : std::uint8_t { none, weakest, also_weak, nearest };

/// Its figures are means of the two seats.
struct DeckFinding {
  DeckAspect aspect = DeckAspect::mulligans;
  double value = 0;
  double ordinary = 0;
  double limit = 0;  ///< A value beyond this, as seen from the ordinary deck's, is a weakness.
  std::optional<CardKind> card;
  Mention mention = Mention::none;

  /// 0 at the ordinary deck's value, and 1 at the limit.
  [[nodiscard]] double severity() const { return (value - ordinary) / (limit - ordinary); }
  [[nodiscard]] bool weak() const { return severity() > 1; }
  [[nodiscard]] bool is_share() const { return aspect != DeckAspect::late_mana; }
};

struct DeckVerdict {
  std::vector<DeckFinding> findings;  ///< The worst first.
  DeckCheck ordinary;
};

[[nodiscard]] DeckVerdict judge_deck(const SimDeck& deck, const DeckCheck& check, unsigned threads = 0);

}  // namespace ninthpick
