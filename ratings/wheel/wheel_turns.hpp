// A draft turn by turn, with what the wheel needs: what was passed, and what came back a lap later.
#pragma once

#include "ratings/choices/choices.hpp"

namespace ninthpick {

/// The choices under one pick number: one, or two in a pick-two event.
struct Turn {
  int pack = 0;
  int number = 0;
  std::span<const CardSlot> cards;  ///< Empty when the pack is unknown.
  std::vector<CardSlot> taken;
  std::size_t returning = 0;           ///< How many of the cards come back; 0 if the pack does not.
  std::span<const CardSlot> returned;  ///< The pack a lap later; empty if the log lacks it.
  /// Each colour's share of the cards taken before, drawn toward zero while those are few.
  std::array<float, all_colors.size()> pool{};

  /// The cards without those taken.
  [[nodiscard]] std::vector<CardSlot> passed() const;
  /// The share of the passed copies of this card that came back. Packs are multisets.
  [[nodiscard]] double share_returned(std::span<const CardSlot> passed, CardSlot card) const;
};

/// They view `choices`, and last until it is added to.
[[nodiscard]] std::vector<Turn> turns_of(const Choices& choices, std::size_t draft);

}  // namespace ninthpick
