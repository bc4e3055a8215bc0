// How a run of duels is played, whatever the decks.
#pragma once

#include "sim/duel/players/styles.hpp"

namespace ninthpick::duel {

struct Terms {
  Style own;  ///< Of the deck that results are told for.
  Style opponent;
  int turns = usual_turns;
  DealRules deal;

  [[nodiscard]] bool searches() const {
    return own.uses(PlayerKind::search) || opponent.uses(PlayerKind::search);
  }
  /// Pairs of games that take some milliseconds, or as near as can be.
  [[nodiscard]] std::uint64_t chunk() const {
    constexpr std::uint64_t quick_pairs = 256;
    return searches() ? 1 : quick_pairs;
  }
};

/// Any thread may use them.
struct Players {
  explicit Players(const Terms& terms) : own(make_player(terms.own)), opponent(make_player(terms.opponent)) {}

  std::shared_ptr<const Player> own;
  std::shared_ptr<const Player> opponent;
};

}  // namespace ninthpick::duel
