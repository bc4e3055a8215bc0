#include "sim/duel/side.hpp"

namespace ninthpick::duel {

Side deal_side(const DuelDeck& deck, PlayOrder order, Random shuffle, int mulligans) {
  Library library;
  const OpeningHand hand = deck.dealer.deal(order, library, shuffle, mulligans);
  return side_with(deck, hand, library, shuffle);
}

Side side_with(const DuelDeck& deck, const OpeningHand& hand, const Library& library, Random shuffle) {
  Side side;
  side.board.deck = &deck;
  side.board.mulligans = hand.mulligans;
  for (const CardKind card : hand.kept()) side.secrets.receive(card);
  side.secrets.library = library;
  side.secrets.shuffle = shuffle;
  return side;
}

}  // namespace ninthpick::duel
