// What one look of `import --watch` costs when Arena has added a pick and 10 kB of a match to its log, beside
// reading that log whole. The first must not grow with the log.
#include <benchmark/benchmark.h>

#include <fstream>

#include "engine/import/watch/log_followers.hpp"
#include "ingest/read_drafts.hpp"
#include "tests/support/arena_lines.hpp"
#include "tests/support/sandbox.hpp"

namespace ninthpick::test {
namespace {

std::string pick_and_match(int count) {
  static const std::string match =
      R"([UnityCrossThreadLogger]{"greToClientEvent":")" + std::string(10'000, 'x') + "\"}\n";
  constexpr int picks = 45;
  const std::string draft = std::to_string(count / picks);
  return arena_lines::notify(1 + count % picks, "1,2,3,4,5,6,7,8", draft) +
         arena_lines::take(1 + count % picks, "3", draft) + match;
}

/// Says how many picks it holds.
int write_arena_log(const Sandbox& box, std::int64_t megabytes) {
  std::string log;
  int count = 0;
  while (std::ssize(log) < megabytes << 20) log += pick_and_match(count++);
  box.write("Player.log", log);
  return count;
}

void watch_one_pick(benchmark::State& state) {
  const Sandbox box;
  int count = write_arena_log(box, state.range(0));
  const MemoryLookup cards;
  LogFollowers followers;
  const auto look = [&] {
    std::vector<InputFile> changed{{.path = box.path("Player.log").string()}};
    followers.follow(changed, cards);
    FoundDrafts found;
    changed.at(0).send_news(found);
    return found.drafts.size();
  };
  look();
  while (state.KeepRunning()) {
    state.PauseTiming();
    std::ofstream(box.path("Player.log"), std::ios::app) << pick_and_match(count++);
    state.ResumeTiming();
    if (look() != 1) state.SkipWithError("the pick was not found");
  }
}

void watch_whole_log(benchmark::State& state) {
  const Sandbox box;
  write_arena_log(box, state.range(0));
  while (state.KeepRunning()) {
    FoundDrafts found;
    read_drafts(*open_file(box.path("Player.log")), MemoryLookup(), found);
    if (found.drafts.empty()) state.SkipWithError("no draft was found");
  }
}

BENCHMARK(watch_one_pick)->Arg(1)->Arg(10)->Arg(100)->Iterations(90)->Unit(benchmark::kMillisecond);
BENCHMARK(watch_whole_log)->Arg(1)->Arg(10)->Arg(100)->Iterations(3)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ninthpick::test
