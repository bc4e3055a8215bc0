// The decks that a deck can expect to meet in a format. Each game's opponent is one of them at random, so a
// pair of colours comes up as often as it is drafted.
#pragma once

#include "sim/duel/matches/match.hpp"

namespace ninthpick::duel {

struct FieldDeck {
  std::shared_ptr<const DuelDeck> deck;
  Colors colors;  ///< See main_colors().
};

struct Field {
  std::string name;                  ///< The set's or the cube's.
  std::vector<std::string> sources;  ///< Draft::source of the decks, and of the ratings that built them.
  std::vector<FieldDeck> decks;      ///< Never empty.
  std::size_t drafts = 0;            ///< Those that the decks are a sample of.
  DealRules deal;                    ///< How these decks are dealt.

  /// The opponent in pair `index`. It depends on no other deck, and is independent of the pair's shuffles.
  [[nodiscard]] const FieldDeck& opponent(std::uint64_t seed, std::uint64_t index) const;
  /// How many of the decks ninthpick built.
  [[nodiscard]] std::size_t suggested() const;
  /// Summed over the decks.
  [[nodiscard]] Coverage coverage() const;
};

/// The two colours that cast the most of a deck's spells, so without its splash; fewer if fewer cast as many.
[[nodiscard]] Colors main_colors(const SimDeck& deck);

}  // namespace ninthpick::duel
