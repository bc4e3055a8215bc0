// The check that a cube's drafts share cards, on its hardest case: two cubes under one name. If time grows
// linearly, drafts/s is the same at each size.
#include <benchmark/benchmark.h>

#include <numeric>
#include <string>

#include "analysis/import/cube_groups.hpp"
#include "core/support/random.hpp"

namespace ninthpick::test {
namespace {

/// Seats that each saw half of one of two cubes of 540 cards, which have 40 in common.
DraftList seats_of_two_cubes(std::size_t count) {
  constexpr NameId cube_size = 540;
  constexpr NameId second_start = 500;
  constexpr std::size_t pack_size = 15;
  const auto names = std::make_shared<NameTable>();
  for (NameId card = 0; card < second_start + cube_size; ++card)
    names->intern("Card " + std::to_string(card));
  std::vector<Draft> drafts;
  drafts.reserve(count);
  for (std::size_t seat = 0; seat < count; ++seat) {
    std::vector<NameId> cards(cube_size);
    std::iota(cards.begin(), cards.end(), seat % 2 == 0 ? NameId{0} : second_start);
    Random(1, seat).shuffle(cards);
    Draft& draft = drafts.emplace_back(Draft{.id = std::to_string(seat), .names = names});
    for (std::size_t first = 0; first < cube_size / 2; first += pack_size) {
      const auto pack = std::span<const NameId>(cards).subspan(first, pack_size);
      draft.picks.push_back({1, static_cast<int>(first / pack_size) + 1, pack, pack.first(1)});
    }
  }
  return DraftList(std::move(drafts));
}

void check_two_cubes(benchmark::State& state) {
  const DraftList drafts = seats_of_two_cubes(static_cast<std::size_t>(state.range(0)));
  while (state.KeepRunning()) {
    if (cube_groups(drafts).size() != 2) state.SkipWithError("the cubes were not told apart");
  }
  state.counters["drafts"] = {static_cast<double>(state.range(0)),
                              benchmark::Counter::kIsIterationInvariantRate};
  state.SetComplexityN(state.range(0));
}

BENCHMARK(check_two_cubes)->Arg(500)->Arg(5'000)->Unit(benchmark::kMillisecond)->Complexity(benchmark::oN);

}  // namespace
}  // namespace ninthpick::test
