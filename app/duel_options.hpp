// The options that say how duels are played, and against what.
#pragma once

#include "app/sim_options.hpp"
#include "sim/duel/terms.hpp"

namespace ninthpick {

struct DuelOptions {
  std::optional<std::string> players;
  std::optional<int> turns;          ///< A command that has a --turns of its own may set this instead.
  std::optional<std::string> field;  ///< For load_field().

  /// All three.
  void declare(Command& command);
  void declare_players(Command& command);
  void declare_turns(Command& command);
  void declare_field(Command& command);

  /// duel::Players are made from these. Hands go by their lands unless `sim` has a rule. Throws UsageError.
  [[nodiscard]] duel::Terms terms(const SimOptions& sim) const;
};

}  // namespace ninthpick
