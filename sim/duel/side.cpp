#include "sim/duel/side.hpp"

namespace ninthpick::duel {
namespace {

void keep(Side& side, const DuelDeck& deck, const OpeningHand& hand) {
  side.board.deck = &deck;
  side.board.mulligans = hand.mulligans;
  for (const CardKind card : hand.kept()) side.secrets.receive(card);
}

}  // namespace

Side deal_side(const DuelDeck& deck, PlayOrder order, Random shuffle, int mulligans) {
  Side side;
  keep(side, deck, deck.dealer.deal(order, side.secrets.library, shuffle, mulligans));
  side.secrets.shuffle = shuffle;
  return side;
}

Side side_with(const DuelDeck& deck, const OpeningHand& hand, const Library& library, Random shuffle) {
  Side side;
  keep(side, deck, hand);
  side.secrets.library = library;
  side.secrets.shuffle = shuffle;
  return side;
}

}  // namespace ninthpick::duel
