// The options that say how duels are played, and against what.
#pragma once

#include "app/options/sim_options.hpp"
#include "sim/duel/terms.hpp"

namespace ninthpick {

struct DuelOptions {
  std::optional<std::string> players;
  std::optional<int> turns;          ///< A command that has a --turns of its own may set this instead.
  std::optional<std::string> field;  ///< For load_field().

  /// All three.
  void declare(Command& command);
  /// Without --turns.
  void declare_opponent(Command& command);

  /// duel::Players are made from these. Throws UsageError.
  [[nodiscard]] duel::Terms terms(const SimOptions& sim) const;
};

}  // namespace ninthpick
