// A library that is shuffled as it is drawn from, so a game pays only for the cards that it sees.
#pragma once

#include <algorithm>
#include <array>

#include "core/support/limits.hpp"
#include "core/support/random.hpp"
#include "sim/mana/sim_deck.hpp"

namespace ninthpick {

/// It never allocates.
class Library {
 public:
  /// Every card of the deck, shuffled.
  void reset(const SimDeck& deck) { reset(deck.library); }
  /// These cards alone, shuffled.
  void reset(std::span<const CardKind> cards) {
    size_ = shuffled_ = static_cast<std::uint32_t>(cards.size());
    std::copy_n(cards.data(), size_, cards_.data());
  }

  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::size_t size() const { return size_; }
  /// What is left, in no order.
  [[nodiscard]] std::span<const CardKind> cards() const { return {cards_.data(), size_}; }

  [[nodiscard]] bool holds(CardKind card) const { return std::ranges::find(cards(), card) != cards().end(); }

  /// The library must not be empty.
  CardKind draw(Random& random) { return remove_at(shuffled_ > 0 ? random.below(shuffled_) : size_ - 1); }

  /// It is drawn only after every other card, unless a search shuffles it back in.
  void put_on_bottom(CardKind card) { cards_[size_++] = card; }

  /// Takes a copy out and shuffles. False if there is none.
  bool take(CardKind card) {
    shuffled_ = size_;
    const auto index = static_cast<std::uint32_t>(std::ranges::find(cards(), card) - cards().begin());
    if (index == size_) return false;
    remove_at(index);
    return true;
  }

 private:
  CardKind remove_at(std::uint32_t index) {
    const CardKind card = cards_[index];
    --size_;
    if (shuffled_ > 0) {
      cards_[index] = cards_[--shuffled_];
      cards_[shuffled_] = cards_[size_];
    }
    return card;
  }

  std::array<CardKind, limits::deck_cards> cards_{};
  std::uint32_t size_ = 0;
  std::uint32_t shuffled_ = 0;  ///< The cards from here on are on the bottom.
};

}  // namespace ninthpick
