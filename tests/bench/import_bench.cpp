// How fast the real program imports a folder of MTGO logs, beside the time just to read them. The files are
// in the page cache for both. If time grows linearly, logs/s is the same at each size.
#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <atomic>
#include <filesystem>
#include <fstream>
#include <map>

#include "app/demo/invented/bot_league.hpp"
#include "app/demo/set_file.hpp"
#include "core/support/parallel.hpp"
#include "reports/drafts/mtgo_log.hpp"
#include "tests/bench/measured_run.hpp"

namespace ninthpick::test {
namespace {

namespace fs = std::filesystem;

constexpr int few_logs = 5'000;
constexpr int many_logs = 50'000;
constexpr int runs = 3;

/// A catalogue, and that many logs in logs/. Written once for each size.
const Sandbox& folder_of(std::int64_t logs) {
  static std::map<std::int64_t, Sandbox> folders;
  const auto [entry, is_new] = folders.try_emplace(logs);
  const Sandbox& box = entry->second;
  if (!is_new) return box;
  const InventedSet set = invent_set(1);
  box.output({"cards", "import", box.write("set.json", write_set_file(set)).string()});
  const BotLeague league(set);
  fs::create_directory(box.path("logs"));
  parallel_for(static_cast<std::size_t>(logs / usual_lap), 0, [&](std::size_t pod) {
    for (const Draft& draft : league.pod(pod)) {
      box.write(fmt::format("logs/{}.txt", draft.id), write_mtgo_log(draft, {.player_names = true}));
    }
  });
  return box;
}

void count_logs(benchmark::State& state) {
  state.counters["logs"] = {static_cast<double>(state.range(0)),
                            benchmark::Counter::kIsIterationInvariantRate};
  state.SetComplexityN(state.range(0));
}

/// Times one import, whose JSON must count every log under `field`.
void time_import(benchmark::State& state, const Sandbox& box, const char* field) {
  const MeasuredRun run = measure(box, {"import", box.path("logs").string(), "--json"});
  if (nlohmann::json::parse(run.out).at(field) != state.range(0))
    state.SkipWithError("some logs were not counted");
  state.SetIterationTime(run.seconds);
  state.counters["peak_MB"] = run.peak_megabytes;
  state.counters["database_MB"] = static_cast<double>(fs::file_size(box.path("ninthpick.db"))) / (1 << 20);
}

/// On every core, as the import is.
void read_logs(benchmark::State& state) {
  const Sandbox& box = folder_of(state.range(0));
  std::atomic<std::int64_t> bytes = 0;
  while (state.KeepRunning()) {
    const std::vector<fs::path> files(fs::directory_iterator(box.path("logs")), {});
    parallel_for(files.size(), 0, [&](std::size_t index) {
      thread_local std::string buffer(1 << 16, '\0');
      std::ifstream file(files[index], std::ios::binary);
      while (file) bytes += file.read(buffer.data(), std::ssize(buffer)).gcount();
    });
  }
  state.SetBytesProcessed(bytes);
  count_logs(state);
}

void import_logs(benchmark::State& state) {
  const Sandbox& box = folder_of(state.range(0));
  while (state.KeepRunning()) {
    fs::remove(box.path("ninthpick.db"));
    time_import(state, box, "drafts_added");
  }
  count_logs(state);
}

void import_logs_again(benchmark::State& state) {
  const Sandbox& box = folder_of(state.range(0));
  if (!fs::exists(box.path("ninthpick.db"))) box.output({"import", "logs"});
  while (state.KeepRunning()) time_import(state, box, "duplicates");
  count_logs(state);
}

void at_both_sizes(benchmark::internal::Benchmark* entry) {
  entry->Arg(few_logs)->Arg(many_logs)->Iterations(runs)->Unit(benchmark::kMillisecond);
}

BENCHMARK(read_logs)->Apply(at_both_sizes)->UseRealTime();
BENCHMARK(import_logs)->Apply(at_both_sizes)->UseManualTime()->Complexity(benchmark::oN);
BENCHMARK(import_logs_again)->Apply(at_both_sizes)->UseManualTime();

}  // namespace
}  // namespace ninthpick::test
