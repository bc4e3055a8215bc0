// A large 17Lands file into a pick order, beside Polars and DuckDB computing only ALSA and ATA from it, and
// beside inflating it alone. The peers run if $NINTHPICK_PEER_PYTHON is a Python that has them.
#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include <cstdlib>
#include <map>

#include "core/support/text.hpp"
#include "ingest/input/gzip_stream.hpp"
#include "tests/bench/big_files.hpp"
#include "tests/bench/measured_run.hpp"
#include "tests/support/paths.hpp"

namespace ninthpick::test {
namespace {

namespace fs = std::filesystem;
using FileMaker = BigFile (*)(int);

constexpr int million_picks = 14;
constexpr int whole_set = 95;

const Sandbox& box_with_cards() {
  static const Sandbox box;
  const fs::path cards = shared("data/cards/mtgjson/DSK.json.gz");
  if (!fs::exists(box.path("home")) && fs::exists(cards)) box.output({"cards", "import", cards.string()});
  return box;
}

BigFile file_for(benchmark::State& state, FileMaker make) {
  BigFile file = make(static_cast<int>(state.range(0)));
  if (file.path.empty()) state.SkipWithError("the real data is missing");
  state.counters["picks"] = {static_cast<double>(file.picks), benchmark::Counter::kIsIterationInvariantRate};
  return file;
}

MeasuredRun import_afresh(benchmark::State& state, const BigFile& file) {
  const Sandbox& box = box_with_cards();
  fs::remove(box.path("ninthpick.db"));
  MeasuredRun run = measure(box, {"import", file.path.string(), "--json"});
  if (nlohmann::json::parse(run.out).at("picks_added") != file.picks) state.SkipWithError("picks were lost");
  return run;
}

void csv_inflate_only(benchmark::State& state, FileMaker make) {
  const BigFile file = file_for(state, make);
  std::vector<char> buffer(1 << 18);
  while (state.KeepRunning()) {
    const auto compressed = open_file(file.path);
    for (const auto inflated = open_gzip(*compressed); inflated->read(buffer) > 0;)
      benchmark::ClobberMemory();
  }
}

void csv_import_and_score(benchmark::State& state, FileMaker make) {
  const BigFile file = file_for(state, make);
  const Sandbox& box = box_with_cards();
  while (state.KeepRunning()) {
    const MeasuredRun import = import_afresh(state, file);
    const MeasuredRun rate = measure(box, {"rate", "--by", "score", "--json"});
    state.SetIterationTime(import.seconds + rate.seconds);
    state.counters["import_s"] = import.seconds;
    state.counters["import_MB"] = import.peak_megabytes;
    state.counters["bytes/pick"] =
        static_cast<double>(fs::file_size(box.path("ninthpick.db"))) / static_cast<double>(file.picks);
  }
}

/// The first `rate` fits the model, and the second finds it in the database.
void csv_rate(benchmark::State& state, FileMaker make) {
  const BigFile file = file_for(state, make);
  const Sandbox& box = box_with_cards();
  while (state.KeepRunning()) {
    import_afresh(state, file);
    const MeasuredRun first = measure(box, {"rate", "--json"});
    state.SetIterationTime(first.seconds);
    state.counters["peak_MB"] = first.peak_megabytes;
    state.counters["second_s"] = measure(box, {"rate", "--json"}).seconds;
  }
}

/// Neither should grow with the database.
void csv_show_and_replay(benchmark::State& state, FileMaker make) {
  const BigFile file = file_for(state, make);
  if (file.path.empty()) return;
  import_afresh(state, file);
  state.counters.clear();
  const Sandbox& box = box_with_cards();
  const std::string list = box.output({"drafts", "--csv"});
  const std::string id(split(split(list, '\n').at(1), ',').at(0));
  while (state.KeepRunning()) {
    state.SetIterationTime(measure(box, {"drafts", "show", id}).seconds +
                           measure(box, {"replay", id, "-o", "-"}).seconds);
  }
}

/// Also checks that the peer's figures are ours.
void csv_peer(benchmark::State& state, FileMaker make, const char* peer) {
  const BigFile file = file_for(state, make);
  const char* python = std::getenv("NINTHPICK_PEER_PYTHON");
  if (python == nullptr || file.path.empty()) {
    state.SkipWithError("set NINTHPICK_PEER_PYTHON");
    return;
  }
  import_afresh(state, file);
  const Sandbox& box = box_with_cards();
  const auto ours = nlohmann::json::parse(box.output({"rate", "--by", "score", "--json"}));
  std::map<std::string, const nlohmann::json*, std::less<>> cards;
  for (const auto& card : ours.at("cards")) cards[card.at("name")] = &card;
  while (state.KeepRunning()) {
    const MeasuredRun run =
        measure_other(box, python, {source("tests/bench/peer_alsa.py").string(), peer, file.path.string()});
    state.SetIterationTime(run.seconds);
    state.counters["peak_MB"] = run.peak_megabytes;
    for (const auto line : split(trim(run.out), '\n')) {
      const auto cells = split(line, '\t');
      const auto& card = *cards.at(std::string(cells.at(0)));
      const auto differs = [&](const char* field, std::size_t cell) {
        return std::abs(card.at(field).get<double>() - *parse_double(cells.at(cell))) > 1e-9;
      };
      if (differs("alsa", 1) || differs("ata", 2)) state.SkipWithError("the peer's figures differ");
    }
  }
}

void a_million(benchmark::internal::Benchmark* entry) {
  entry->Arg(million_picks)->Iterations(3)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(csv_inflate_only, dsk, scaled_file)->Apply(a_million)->UseRealTime();
BENCHMARK_CAPTURE(csv_import_and_score, dsk, scaled_file)->Apply(a_million)->Arg(whole_set)->UseManualTime();
BENCHMARK_CAPTURE(csv_rate, dsk, scaled_file)->Apply(a_million)->Arg(whole_set)->UseManualTime();
BENCHMARK_CAPTURE(csv_rate, generated, generated_file)->Apply(a_million)->UseManualTime();
BENCHMARK_CAPTURE(csv_peer, generated_polars, generated_file, "polars")->Apply(a_million)->UseManualTime();
BENCHMARK_CAPTURE(csv_peer, dsk_polars, scaled_file, "polars")->Apply(a_million)->UseManualTime();
BENCHMARK_CAPTURE(csv_peer, dsk_duckdb, scaled_file, "duckdb")->Apply(a_million)->UseManualTime();
BENCHMARK_CAPTURE(csv_show_and_replay, dsk, scaled_file)
    ->Arg(1)
    ->Arg(whole_set)
    ->Iterations(20)
    ->Unit(benchmark::kMillisecond)
    ->UseManualTime();
BENCHMARK_CAPTURE(csv_import_and_score, generated, generated_file)->Apply(a_million)->UseManualTime();

}  // namespace
}  // namespace ninthpick::test
