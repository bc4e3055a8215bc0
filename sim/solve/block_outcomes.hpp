// The outcomes among which a defender chooses. Blocks that end alike are one choice, and an outcome that is
// in no way better for the defender than another is no choice at all.
//
// They depend only on who attacks and who is ready, so they are built one attacker at a time and remembered.
#pragma once

#include <memory>

#include "sim/solve/memo.hpp"
#include "sim/solve/meter.hpp"
#include "sim/solve/position.hpp"

namespace ninthpick::solve {

/// A side may want its own creatures dead, to keep the game from being drawn by a crowd. Outcomes that differ
/// in that side's dead are then all kept.
enum class KeepApart : std::uint8_t { nothing, dead_attackers, dead_blockers };

class BlockOutcomes {
 public:
  using List = std::shared_ptr<const std::vector<Outcome>>;
  static constexpr std::size_t likely_outcomes = 4;
  using Likely = std::array<Outcome, likely_outcomes>;

  /// It forgets everything whenever it holds more than `bytes`.
  BlockOutcomes(const Roster& attackers, const Roster& defenders, KeepApart apart, Meter& meter,
                std::size_t bytes)
      : attackers_(attackers), defenders_(defenders), apart_(apart), meter_(meter), most_bytes_(bytes) {}

  /// The squads are packed.
  [[nodiscard]] List of(Squad attack, Squad ready);
  /// A few of those, found far sooner: the best for a defender who cares little for life, and so on up to one
  /// who cares for nothing else. Some may be equal.
  [[nodiscard]] Likely likely(Squad attack, Squad ready) { return shortlist(attack, ready).outcomes; }
  /// Blocks that lead to one of those outcomes. Here the squads are particular creatures, and not packed.
  [[nodiscard]] duel::Blocks blocks_for(Squad attack, Squad ready, Outcome outcome);

 private:
  /// To the defender, at each price of life.
  using Costs = std::array<int, likely_outcomes>;
  struct Shortlist {
    Costs costs{};
    Likely outcomes;
  };
  /// The blockers of one attacker.
  struct Gang {
    Squad members = 0;
    Squad others = 0;  ///< Who is still free to block.
    Outcome outcome;
    Costs costs{};
  };
  using Gangs = std::shared_ptr<const std::vector<Gang>>;

  /// Good until the next call.
  [[nodiscard]] const Shortlist& shortlist(Squad attack, Squad ready);
  [[nodiscard]] Costs costs_of(const Outcome& outcome) const;
  [[nodiscard]] Gangs gangs(std::size_t attacker, Squad ready);
  [[nodiscard]] Outcome clash(std::size_t attacker, Squad gang) const;
  [[nodiscard]] Outcome sum(const Outcome& first, const Outcome& second) const;
  [[nodiscard]] bool is_as_good(const Outcome& one, const Outcome& other) const;
  void make_room(std::size_t bytes);

  const Roster& attackers_;
  const Roster& defenders_;
  KeepApart apart_;
  Meter& meter_;
  std::size_t most_bytes_;
  std::size_t bytes_ = 0;  ///< In the lists that the memos point to.
  List no_combat_ = std::make_shared<std::vector<Outcome>>(1);
  Memo<List> lists_;
  Memo<Shortlist> shortlists_;
  Memo<Gangs> gangs_;
};

}  // namespace ninthpick::solve
