// One game of `deck duel`, to read.
#pragma once

#include "reports/duels/duel_report.hpp"

namespace ninthpick {

struct TracedGame {
  std::uint64_t number = 1;  ///< From 1.
  const duel::DuelDeck& opponent;
  PlayOrder seat = PlayOrder::play;  ///< Of the setting's deck.
  const duel::Duel& end;
  std::span<const duel::Event> events;
};

[[nodiscard]] std::string duel_trace(const DuelSetting& setting, const TracedGame& game);

}  // namespace ninthpick
