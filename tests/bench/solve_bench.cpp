// How many of the vanilla mirror's deals, with seeds 1 to 100, the solver proves in so much processor time.
// It takes some minutes.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <ctime>

#include "sim/solve/deal.hpp"
#include "sim/solve/solver.hpp"
#include "tests/support/duel_boards.hpp"

namespace ninthpick::test {
namespace {

void solve_vanilla_deals(benchmark::State& state) {
  constexpr std::uint64_t deals = 100;
  constexpr std::array marks{0.1, 1.0, 10.0};
  const duel::DuelDeck deck(vanilla_deck());
  const auto count = [&](const std::string& name, bool happened) {
    state.counters[name] += happened ? 1 : 0;
  };
  while (state.KeepRunning()) {
    for (std::uint64_t seed = 1; seed <= deals; ++seed) {
      const std::clock_t start = std::clock();
      const auto seconds = [&] { return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC; };
      const solve::Budget budget{.go_on = [&](const solve::Findings&) { return seconds() < marks.back(); },
                                 .with_line = false};
      const solve::Findings found = solve_game(solve::deal_game({&deck, &deck}, seed).game, budget).findings;
      const double taken = seconds();
      fmt::print(stderr, "seed {}: {} after {:.3f} s\n", seed, found.solved() ? "solved" : "unsolved", taken);
      for (const double mark : marks) count(fmt::format("within_{}s", mark), found.solved() && taken <= mark);
      count("first_wins", found.winner == 0U);
      count("second_wins", found.winner == 1U);
      count("draws", found.solved() && !found.winner);
      count("one_cannot_lose", !found.solved() && (found.cannot_win[0] || found.cannot_win[1]));
    }
  }
}

BENCHMARK(solve_vanilla_deals)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace ninthpick::test
