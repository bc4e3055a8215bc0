// One player's cards: those that both can see, and those that only their owner can.
#pragma once

#include "sim/duel/duel_deck.hpp"

namespace ninthpick::duel {

inline constexpr int starting_life = 20;

using CardList = FixedList<CardKind, limits::deck_cards>;

struct Board {
  const DuelDeck* deck = nullptr;
  int life = starting_life;
  int mulligans = 0;
  int lands = 0;
  Mana sources;  ///< What its lands and other permanents make each turn.
  Mana unspent;  ///< In its own turn.
  Army army;
  CardList shown;  ///< Every card that has left the hand or the library for play or the graveyard.

  [[nodiscard]] const DuelPlay& play(std::size_t place) const { return deck->plays[place]; }
};

struct Secrets {
  CardList hand;  ///< In the deck's order: lands, then spells by rising mana value.
  Library library;
  Random shuffle{0};  ///< The library is shuffled as it is drawn from, so this is its order.

  void receive(CardKind card) { hand.insert_in_order(card, std::less{}); }
};

struct Side {
  Board board;
  Secrets secrets;

  /// From the hand, which holds it.
  void show(CardKind card) {
    secrets.hand.remove_one(card);
    board.shown.push_back(card);
  }
};

/// Deals an opening hand by the deck's rule, after `mulligans` that were taken already.
[[nodiscard]] Side deal_side(const DuelDeck& deck, PlayOrder order, Random shuffle, int mulligans = 0);
/// From a hand that was kept, with the library as the Dealer left it.
[[nodiscard]] Side side_with(const DuelDeck& deck, const OpeningHand& hand, const Library& library,
                             Random shuffle);

}  // namespace ninthpick::duel
