// What the deck builder reads from a card: its place on the curve, and the mana that it needs or makes.
#pragma once

#include <array>

#include "sim/build/deck_builder.hpp"

namespace ninthpick::builder {

/// A number for each of all_colors.
using ByColor = std::array<double, all_colors.size()>;

struct Candidate {
  const PoolCard* source = nullptr;
  bool land = false;
  bool spell = false;     ///< Neither, if no deck can hold it.
  bool creature = false;  ///< Or a spell that makes one.
  bool land_on_back = false;
  bool cheap_mana = false;  ///< A mana creature or rock for two or less.
  int turn = 0;             ///< When it is first cast, as a rule.
  Colors makes;             ///< The colours of mana that it makes or fetches.
  bool fetches = false;
  bool makes_colorless = false;
  bool needs_colorless = false;
  bool needs_snow = false;

  [[nodiscard]] const Card& card() const { return source->card; }
  [[nodiscard]] double value() const { return source->value; }
};

[[nodiscard]] Candidate read_candidate(const PoolCard& card);
/// Its coloured symbols in a deck of these colours. A hybrid symbol that either colour pays counts for none.
[[nodiscard]] ByColor symbols_of(const Card& card, Colors deck);
/// One of the five that anyone may add to a deck.
[[nodiscard]] bool is_free_basic(const Card& card);

}  // namespace ninthpick::builder
