// From two decks and a seed to the Game that the solver plays.
//
// After combat the player plays a land as in any duel, and then casts the dearest creature that the mana
// allows, again and again. Only bodies count: no other spell is cast, and no spell has an effect.
#pragma once

#include "sim/duel/duel_deck.hpp"
#include "sim/duel/events.hpp"
#include "sim/solve/game.hpp"

namespace ninthpick::solve {

/// The deck on the play, then the deck on the draw.
using Seats = std::array<const duel::DuelDeck*, 2>;

struct Deal {
  Game game;
  std::array<std::vector<CardKind>, 2> hands;
  std::array<int, 2> mulligans{};
  /// For each ply: what is drawn, played and cast.
  std::vector<std::vector<duel::Event>> events;
};

/// The shuffles are those of the first pair of a match with that seed.
[[nodiscard]] Deal deal_game(const Seats& decks, std::uint64_t seed, const DrawRules& rules = {});

/// How much of each card this game keeps, which may be less than a duel does.
[[nodiscard]] std::vector<duel::CardModel> solver_models(const duel::DuelDeck& deck);

}  // namespace ninthpick::solve
