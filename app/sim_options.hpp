// The options that the simulating commands share, and a run that shows progress and heeds Ctrl-C.
#pragma once

#include "app/cli.hpp"
#include "app/progress_bar.hpp"
#include "sim/goldfish.hpp"
#include "sim/runs.hpp"

namespace ninthpick {

struct SimOptions {
  std::uint64_t seed = 1;
  std::uint64_t games = 0;
  unsigned threads = 0;
  std::string mulligan;
  std::string smoothing = "none";
  std::string casting = "most-mana";

  /// --seed, --games and --threads. `other_default` follows the usual games in the help.
  void declare_run(Command& command, std::uint64_t usual_games, std::string_view other_default = "");
  /// --mulligan; without it, the command decides.
  void declare_mulligan(Command& command, MulliganRule usual);
  void declare_smoothing(Command& command);
  void declare_casting(Command& command);

  [[nodiscard]] MulliganRule mulligan_rule() const;
  [[nodiscard]] Smoothing smoothing_rule() const;
  [[nodiscard]] Casting casting_rule() const;
};

/// While it lives, Ctrl-C ends the runs early and a bar shows their progress.
class WatchedRun {
 public:
  /// `runs` is how many times the command will run that many games.
  explicit WatchedRun(const SimOptions& options, std::uint64_t runs = 1);
  WatchedRun(const WatchedRun&) = delete;
  WatchedRun& operator=(const WatchedRun&) = delete;
  /// Says so if Ctrl-C cut the run short.
  ~WatchedRun();

  [[nodiscard]] const RunOptions& options() const { return options_; }

 private:
  ProgressBar progress_;
  RunOptions options_;
};

/// Ready to simulate. Throws if it has under seven cards.
[[nodiscard]] SimDeck playable_deck(const ResolvedDeck& deck, const std::string& file_or_id);
/// The same, from load_deck.
[[nodiscard]] SimDeck load_sim_deck(Context& context, const std::string& file_or_id);

}  // namespace ninthpick
