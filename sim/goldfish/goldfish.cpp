#include "sim/goldfish/goldfish.hpp"

#include "core/support/error.hpp"
#include "sim/goldfish/game.hpp"

namespace ninthpick {
namespace {

using goldfish::Game;

/// The smallest that the deck fits.
std::unique_ptr<Goldfish::Engine> engine_for(const SimDeck& deck, Casting casting) {
  constexpr std::size_t all_lanes = 128;
  constexpr std::size_t most_words = 48;
  goldfish::Plays plays(deck, all_lanes);
  const std::size_t lanes = plays.lanes.size();
  const std::size_t words = (std::max(plays.plays.size(), deck.cards.size()) + 63) / 64;
  if (words <= 1 && lanes <= 4) return std::make_unique<Game<1, 4>>(deck, std::move(plays), casting);
  if (words <= 1 && lanes <= 8) return std::make_unique<Game<1, 8>>(deck, std::move(plays), casting);
  if (words <= 2 && lanes <= 32) return std::make_unique<Game<2, 32>>(deck, std::move(plays), casting);
  if (words <= 6 && lanes <= 32) return std::make_unique<Game<6, 32>>(deck, std::move(plays), casting);
  if (words <= most_words)
    return std::make_unique<Game<most_words, all_lanes>>(deck, std::move(plays), casting);
  throw Error(deck.name + " is past the limit of 3,072 ways to play its cards; take out some fetch lands");
}

}  // namespace

Goldfish::Goldfish(const SimDeck& deck, Casting casting) : engine_(engine_for(deck, casting)) {}
Goldfish::Goldfish(Goldfish&&) noexcept = default;
Goldfish::~Goldfish() = default;

const GameRecord& Goldfish::play(const Dealer& dealer, PlayOrder order, Random& random) {
  return play(dealer.deal(order, library_, random), library_, order, random);
}

const GameRecord& Goldfish::play(const OpeningHand& hand, Library& library, PlayOrder order, Random& random) {
  return engine_->play(hand, library, order, random);
}

}  // namespace ninthpick
