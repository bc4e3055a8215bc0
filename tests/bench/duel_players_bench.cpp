// How strong the duel's players are on the vanilla deck: search against rules, and the round robin of twelve
// players. The seeds are fixed, so only the times differ between runs.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "sim/duel/matches/match.hpp"
#include "sim/duel/players/search.hpp"
#include "sim/duel/players/styles.hpp"
#include "tests/support/duel_boards.hpp"

namespace ninthpick::test {
namespace {

using namespace duel;

constexpr std::uint64_t pairs_against_rules = 500;
constexpr std::uint64_t pairs_a_meeting = 500;
constexpr std::size_t league_size = 12;

MatchTotals play(const Player& own, const Player& opponent, const RunOptions& run) {
  static const DuelDeck deck(vanilla_deck());
  return play_match({{deck, own}, {deck, opponent}}, run, 1).totals;
}

std::string in_words(const Proportion& wins, const Proportion& stalls) {
  return fmt::format("wins {:.1f}% ({:.1f} to {:.1f}), stalls {:.1f}%", 100 * wins.p, 100 * wins.low,
                     100 * wins.high, 100 * stalls.p);
}

void duel_search_against_rules(benchmark::State& state) {
  const auto search = search_player({.playouts = static_cast<int>(state.range(0))});
  while (state.KeepRunning()) {
    const MatchTotals totals = play(*search, *rules_player(), {.seed = 1, .games = pairs_against_rules});
    state.SetLabel(in_words(totals.rate(Outcome::win), totals.rate(Outcome::stall)));
  }
  state.counters["cpu_a_game"] = {2.0 * pairs_against_rules,
                                  benchmark::Counter::kIsRate | benchmark::Counter::kInvert};
}

struct Standing {
  Style style;
  PairedRate wins;
  PairedRate stalls;
};

/// The best first. Each meeting has shuffles of its own, so a player's games against different opponents are
/// independent.
std::vector<Standing> play_league() {
  std::vector<Standing> league;
  for (const PlayerKind attack : {PlayerKind::random, PlayerKind::rules}) {
    for (const PlayerKind block : {PlayerKind::random, PlayerKind::rules}) {
      for (const PlayerKind cast : all_player_kinds) league.push_back({.style = {attack, block, cast}});
    }
  }
  std::uint64_t seed = 0;
  for (auto one = league.begin(); one != league.end(); ++one) {
    for (auto other = one + 1; other != league.end(); ++other) {
      const MatchTotals totals = play(*make_player(one->style), *make_player(other->style),
                                      {.seed = ++seed, .games = pairs_a_meeting});
      const auto games_of = [&](Outcome outcome) {
        return totals.outcomes.at(static_cast<std::size_t>(outcome));
      };
      one->wins += games_of(Outcome::win);
      other->wins += games_of(Outcome::loss);
      one->stalls += games_of(Outcome::stall);
      other->stalls += games_of(Outcome::stall);
    }
  }
  std::ranges::stable_sort(league, std::greater{},
                           [](const Standing& player) { return player.wins.rate().p; });
  return league;
}

/// A row for each rank. The first one's time is the whole league's.
void duel_twelve_players(benchmark::State& state) {
  while (state.KeepRunning()) {
    static const std::vector<Standing> league = play_league();
    const Standing& player = league.at(static_cast<std::size_t>(state.range(0) - 1));
    state.SetLabel(
        fmt::format("{:<20} {}", player.style.name(), in_words(player.wins.rate(), player.stalls.rate())));
  }
}

BENCHMARK(duel_search_against_rules)
    ->ArgName("playouts")
    ->Arg(SearchBudget{}.playouts)
    ->Iterations(1)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kSecond);
BENCHMARK(duel_twelve_players)
    ->ArgName("rank")
    ->DenseRange(1, league_size)
    ->Iterations(1)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace ninthpick::test
