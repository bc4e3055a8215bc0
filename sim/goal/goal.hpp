// A goal: comparisons of what a player has seen, holds, has cast or has in play, joined by and, or and not.
//
// It names cards by selectors and belongs to no deck, so that one goal can judge several.
#pragma once

#include <limits>

#include "sim/mana/sim_deck.hpp"

namespace ninthpick {

/// Something that a goal counts.
struct Measure {
  enum class Kind : std::uint8_t { seen, hand, cast, lands, sources };

  Kind kind = Kind::lands;
  std::string selector;    ///< For SimDeck::matching; empty for lands and sources.
  ManaKinds mana = 0;      ///< For sources.
  std::size_t offset = 0;  ///< In the goal's text: of the selector, else of the word.
};

/// Each "not" has been pushed down into the comparisons, which are ranges.
struct Condition {
  enum class Kind : std::uint8_t { range, all, any };
  static constexpr int unbounded = std::numeric_limits<int>::max();

  Kind kind = Kind::range;
  std::size_t measure = 0;
  int least = 0;
  int most = unbounded;
  std::vector<Condition> parts;
};

struct Goal {
  static constexpr std::size_t most_measures = 64;
  static constexpr std::size_t most_bytes = 10'000;
  static constexpr int most_depth = 64;
  /// A value for each measure.
  using Counts = std::array<std::int16_t, most_measures>;

  std::string text;
  std::vector<Measure> measures;  ///< Each once.
  Condition condition;

  /// Throws UsageError, with the text, a caret and the cause.
  [[nodiscard]] static Goal parse(std::string_view text);

  [[nodiscard]] bool holds(const Counts& counts) const;
  /// Throws Error, with the nearest name, tag or type, at a selector that matches nothing in any of the
  /// decks.
  void check_selectors(std::span<const SimDeck> decks) const;
  /// Throws UsageError if it counts what was cast, which says nothing of an opening hand.
  void check_for_opening_hand() const;
};

/// The cards that may come to count for a measure: for lands, the lands.
[[nodiscard]] KindSet cards_of(const Measure& measure, const SimDeck& deck);

}  // namespace ninthpick
