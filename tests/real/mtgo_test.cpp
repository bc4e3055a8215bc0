#include <nlohmann/json.hpp>

#include <algorithm>
#include <tuple>

#include "core/drafts/draft_shape.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"
#include "reports/drafts/mtgo_log.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/logs.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/real_catalogue.hpp"

using namespace ninthpick;
using namespace ninthpick::test;
using nlohmann::json;

namespace {

std::filesystem::path log_path(std::string_view relative) {
  return shared("data/mtgo") / relative;
}

/// Columns 2 to 6 and 8 of mtgo-expected.tsv.
std::vector<std::string> counts_of(const FoundDrafts& found) {
  std::size_t picks = 0;
  std::size_t cards = 0;
  std::string first;
  std::string last;
  bool complete = !found.drafts.empty();
  for (const FoundDraft& each : found.drafts) {
    const Draft& draft = each.draft;
    picks += draft.picks.size();
    for (const Pick pick : draft.pending) cards += pick.cards.size();
    for (const Pick pick : draft.picks) {
      cards += pick.cards.size();
      last = draft.name_of(pick.taken[0]);
      if (first.empty()) first = last;
    }
    complete = complete && is_complete(draft) && missing_picks(draft) == 0;
  }
  return {std::to_string(found.drafts.size()),
          std::to_string(picks),
          std::to_string(cards),
          first,
          last,
          complete ? "yes" : "no"};
}

}  // namespace

TEST_CASE("every real log has the counts of an independent reader, and survives an export") {
  const std::string table = read_file(shared("data/mtgo-expected.tsv"));
  std::size_t logs = 0;
  for (const auto line : split(table, '\n')) {
    const auto views = split(line, '\t');
    if (views.size() < 8 || views[0] == "path") continue;
    const std::vector<std::string> cells(views.begin(), views.end());
    INFO(cells[0]);
    const FoundDrafts found = read_bytes(read_file(log_path(cells[0])), cells[0]);
    CHECK(found.rejected.empty());
    CHECK(counts_of(found) == std::vector{cells[1], cells[2], cells[3], cells[4], cells[5], cells[7]});
    for (const FoundDraft& each : found.drafts) {
      const Draft copy = read_one(write_mtgo_log(each.draft));
      CHECK(copy.id == each.draft.id);
      CHECK(transcript(copy) == transcript(each.draft));
      CHECK_FALSE(each.draft.time.value.empty());
    }
    ++logs;
  }
  CHECK(logs == 529);
}

TEST_CASE("real logs that lost picks in a reconnect, but reach the last, are finished drafts") {
  for (const auto& [name, missing, complete] : {std::tuple{"BFZ-BFZ-BFZ/9004804.log", 1U, true},
                                                {"EMN-EMN-SOI/10024379.log", 1U, true},
                                                {"MRD-MRD-MRD/9254688.log", 2U, true},
                                                {"OGW-OGW-BFZ/9389253.log", 3U, true},
                                                {"EVE-NPH-MOR/4803379.log", 0U, false},
                                                {"FRF/8114587.log", 0U, false}}) {
    INFO(name);
    const Draft draft = read_one(read_file(log_path("2011-2016") / name));
    CHECK(missing_picks(draft) == missing);
    CHECK(is_complete(draft) == complete);
  }
}

TEST_CASE("real logs cut at every byte never give a wrong pick") {
  for (const char* name :
       {"growing/RTR-4890335.txt", "2026/draft_real_msh.txt", "other-writers/sample_draft.txt",
        "2011-2016/MRD-MRD-MRD/9254688.log", "other-writers/testdeck.draft"}) {
    const std::string log = read_file(log_path(name));
    const auto picks = transcript(read_one(log));
    std::size_t wrong = 0;
    for (std::size_t length = 0; length < log.size(); ++length) {
      for (const FoundDraft& found : read_bytes(log.substr(0, length)).drafts) {
        const auto cut = transcript(found.draft);
        wrong += cut.size() <= picks.size() && std::equal(cut.begin(), cut.end(), picks.begin()) ? 0 : 1;
      }
    }
    INFO(name);
    CHECK(wrong == 0);
  }
}

TEST_CASE("the states of a growing log make one draft in any order") {
  std::vector<std::string> states;
  for (const auto& entry : std::filesystem::directory_iterator(log_path("growing")))
    states.push_back(entry.path());
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Random(seed).shuffle(states);
    const Sandbox sandbox;
    for (const auto& state : states) sandbox.output({"import", state});
    const json drafts = json::parse(sandbox.output({"drafts", "--json"}))["drafts"];
    REQUIRE(drafts.size() == 1);
    CHECK(drafts[0]["picks"] == 45);
  }
}

TEST_CASE("the archive imports whole, and alike before or after the catalogue is filled") {
  const Sandbox sandbox;
  const json tally =
      json::parse(sandbox.output({"import", log_path("2011-2016"), "--json", "--db", "before.db"}));
  CHECK(tally["drafts_added"] == 512);
  CHECK(tally["picks_added"] == 22986);
  copy_real_catalogue(sandbox);
  sandbox.output({"import", log_path("2011-2016"), "--db", "after.db"});
  const auto list = [&](const char* database) {
    json drafts = json::parse(sandbox.output({"drafts", "--json", "--db", database}))["drafts"];
    for (json& draft : drafts) draft.erase("contributor");
    return drafts;
  };
  CHECK((list("before.db") == list("after.db")));
  for (const char* set : {"SOI", "C03", "TE-AP-TSP cube"}) {
    CHECK(sandbox.output({"rate", "--set", set, "--json", "--db", "before.db"}) ==
          sandbox.output({"rate", "--set", set, "--json", "--db", "after.db"}));
  }
}

TEST_CASE("a pasted or renamed log lands in its original's set") {
  const Sandbox sandbox;
  copy_real_catalogue(sandbox);
  const auto set_of = [&](const std::string& log) {
    return json::parse(sandbox.run({"drafts", "show", "-", "--json"}, log).out)["set"];
  };
  CHECK(set_of(read_file(log_path("2023/MTGO_LOG-2023.9.28-7671-27275695-WOEWOEWOE.txt"))) == "WOE");
  CHECK(set_of(read_file(log_path("2023/MTGO_LOG-2023.10.4-7723-27320475-C03C03C03.txt"))) == "C03");
  CHECK(set_of(replaced(read_file(log_path("other-writers/sample_draft.txt")), "^------.*", "")) ==
        "OGW-OGW-BFZ");
}
