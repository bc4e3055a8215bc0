#include "app/sim_options.hpp"

#include <fmt/core.h>

#include "app/deck_access.hpp"
#include "app/platform.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace ninthpick {

void SimOptions::declare_run(Command& command, std::uint64_t usual_games, std::string_view other_default) {
  constexpr double most_games = 1e10;
  games = usual_games;
  command.option("--seed", seed, "The same seed gives the same figures (default: 1)").value_name("N");
  command
      .option("--games", games,
              fmt::format("Games to play (default: {}{})", with_commas(usual_games), other_default))
      .value_name("N")
      .between(1, most_games);
  command.option("--threads", threads, "Threads to play on; the result is the same")
      .value_name("N")
      .between(1, 256);
}

void SimOptions::declare_mulligan(Command& command, MulliganRule usual) {
  const std::vector<std::string> rules{"none", "lands", "best"};
  mulligan = rules.at(static_cast<std::size_t>(usual));
  command
      .option("--mulligan", mulligan,
              fmt::format("Never, by the number of lands, or played best (default: {})", mulligan))
      .one_of(rules)
      .value_name("RULE");
}

void SimOptions::declare_smoothing(Command& command) {
  command.option("--smoothing", smoothing, "arena deals opening hands as Arena's best-of-one does")
      .one_of({"none", "arena"})
      .value_name("HOW");
}

void SimOptions::declare_casting(Command& command) {
  command
      .option("--casting", casting,
              "Spend the most mana each turn (the default), or cast the dearest spell first")
      .one_of({"most-mana", "dearest-first"})
      .value_name("HOW");
}

MulliganRule SimOptions::mulligan_rule() const {
  return mulligan == "best"    ? MulliganRule::best
         : mulligan == "lands" ? MulliganRule::lands
                               : MulliganRule::none;
}

Smoothing SimOptions::smoothing_rule() const {
  return smoothing == "arena" ? Smoothing::arena : Smoothing::none;
}

Casting SimOptions::casting_rule() const {
  return casting == "dearest-first" ? Casting::dearest_first : Casting::most_mana;
}

WatchedRun::WatchedRun(const SimOptions& options, std::uint64_t runs)
    : progress_("Playing", options.games * runs, ProgressBar::Unit::items),
      options_{options.seed, options.games, options.threads} {
  platform::catch_interrupts();
  options_.go_on = [this](std::uint64_t games) {
    progress_.advance(games);
    return !platform::interrupted();
  };
}

WatchedRun::~WatchedRun() {
  if (platform::interrupted()) Context::note("stopped early; the figures are of the games that had finished");
}

SimDeck load_sim_deck(Context& context, const std::string& file_or_id) {
  return playable_deck(load_deck(context, file_or_id), file_or_id);
}

SimDeck playable_deck(const ResolvedDeck& deck, const std::string& file_or_id) {
  if (deck.size() < hand_size) {
    throw InputError(file_or_id, 0,
                     fmt::format("has {}, too few to deal a hand of seven; add the rest",
                                 count_of(static_cast<std::size_t>(deck.size()), "card")));
  }
  return make_sim_deck(deck);
}

}  // namespace ninthpick
