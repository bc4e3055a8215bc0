// How fast bots draft, which bounds the size of the tests that use them.
#include <benchmark/benchmark.h>

#include "app/demo/invented/bot_league.hpp"

namespace ninthpick::test {
namespace {

void invent_drafts(benchmark::State& state) {
  const BotLeague league(invent_set(1));
  while (state.KeepRunning())
    benchmark::DoNotOptimize(league.drafts(static_cast<std::size_t>(state.range(0))));
  state.counters["drafts"] = {static_cast<double>(state.range(0)),
                              benchmark::Counter::kIsIterationInvariantRate};
}

BENCHMARK(invent_drafts)->Arg(50'000)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ninthpick::test
