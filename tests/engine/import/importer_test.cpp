#include "engine/import/importer.hpp"

#include <algorithm>
#include <mutex>
#include <set>
#include <thread>

#include "app/demo/invented/bot_league.hpp"
#include "engine/import/read_ahead.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/logs.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/seventeen_lands_csv.hpp"

using namespace ninthpick;

namespace {

/// Progress is reported by whichever thread reads a file's bytes.
struct ThreadWitness : Listener {
  std::mutex mutex;
  std::set<std::thread::id> threads;

  Advance begin(std::string_view /*label*/, std::uint64_t /*total*/, ProgressUnit /*unit*/) override {
    return [this](std::uint64_t /*amount*/) {
      const std::scoped_lock lock(mutex);
      threads.insert(std::this_thread::get_id());
    };
  }
};

}  // namespace

TEST_CASE("an import that is given one thread starts none") {
  const test::Sandbox box;
  const std::vector<std::string> paths{
      box.write("bulk.csv", test::csv_file(BotLeague(invent_set(1)).drafts(16))).string(),
      box.write("log.txt", test::invented_log(5)).string()};
  const unsigned threads = GENERATE(1U, 2U);
  ThreadWitness witness;
  Workspace workspace({box.path("drafts.db"), box.path("cards.db")}, witness);
  DraftStore store = workspace.open(DraftStore::Access::create);
  const ImportResult result = import_files(
      workspace, store, find_input_files(paths, workspace.places().database), {.threads = threads});
  CHECK(result.tally.picks_added == 17 * 45);
  CHECK((witness.threads == std::set{std::this_thread::get_id()}) == (threads == 1));
}

TEST_CASE("reading ahead keeps the inputs' order, and passes a failure on") {
  const unsigned threads = GENERATE(1U, 4U);
  std::vector<std::size_t> order;
  const auto read = [](std::size_t index, DraftReceiver& receiver) {
    for (std::size_t i = 0; i < (index % 100 == 1 ? 20000 : 1); ++i) receiver.warn({"", index, ""});
    if (index == 400) throw Error("reader");
  };
  const auto consume = [&](FoundDrafts& batch) {
    for (const Problem& problem : batch.warnings) order.push_back(problem.line);
  };
  read_ahead(400, threads, read, consume);
  CHECK(order.size() == 80396);
  CHECK(std::ranges::is_sorted(order));
  CHECK_THROWS_WITH(read_ahead(900, threads, read, consume), "reader");
  CHECK_THROWS_WITH(read_ahead(900, threads, read, [](FoundDrafts&) { throw Error("consumer"); }),
                    "consumer");
}
