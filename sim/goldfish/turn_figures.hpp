// What games did on one of their turns. A deck's check and the advice on a hand both report it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/support/intervals.hpp"
#include "sim/goldfish/goldfish.hpp"

namespace ninthpick {

struct TurnFigures {
  Proportion land_drop;  ///< As many lands in play as the turn's number.
  Proportion dead_turn;  ///< No spell cast.
  Mean mana_used;
  Mean spells_cast;
};

class TurnTally {
 public:
  /// `index` is the turn's number less 1.
  void add(const TurnRecord& turn, std::size_t index) {
    land_drops_ += turn.lands > index ? 1 : 0;
    dead_ += turn.spells == 0 ? 1 : 0;
    mana_.add(turn.mana);
    spells_.add(turn.spells);
  }

  TurnTally& operator+=(const TurnTally& other) {
    land_drops_ += other.land_drops_;
    dead_ += other.dead_;
    mana_ += other.mana_;
    spells_ += other.spells_;
    return *this;
  }

  [[nodiscard]] TurnFigures figures() const {
    const auto games = static_cast<std::uint64_t>(mana_.count);
    return {Proportion::wilson(land_drops_, games), Proportion::wilson(dead_, games), mana_.mean(),
            spells_.mean()};
  }

 private:
  std::uint64_t land_drops_ = 0;
  std::uint64_t dead_ = 0;
  Tally mana_;
  Tally spells_;
};

}  // namespace ninthpick
