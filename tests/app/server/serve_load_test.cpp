// Many clients at once, and a server that is killed among them.
#include "tests/app/server/served.hpp"
#include "tests/support/logs.hpp"

using namespace ninthpick;
using namespace ninthpick::test;
using namespace std::chrono_literals;
using nlohmann::json;

namespace {

/// Sends the logs from 16 clients while 4 more read, and gives the receipts of those that got a 201.
std::vector<json> upload_in_a_crowd(const Served& site, const std::vector<std::string>& logs,
                                    std::size_t kill_after = 0) {
  std::mutex mutex;
  std::vector<json> receipts;
  std::vector<std::string> pages{"/"};
  std::atomic<std::size_t> next = 0;
  std::atomic<int> reads = 0;
  std::atomic<int> failures = 0;
  std::atomic<bool> killed = false;
  const auto read = [&](const std::stop_token& stop) {
    httplib::Client client = site.client();
    client.set_keep_alive(true);
    for (bool latest = false; !stop.stop_requested() && !killed; latest = !latest) {
      const std::string page = [&] {
        const std::scoped_lock lock(mutex);
        return latest ? pages.back() : pages.front();
      }();
      const bool answered = Reply(client.Get(page)).status == 200;
      if (answered || !killed) ++(answered ? reads : failures);
      std::this_thread::sleep_for(10ms);
    }
  };
  const auto upload = [&] {
    for (std::size_t i = next++; i < logs.size(); i = next++) {
      const Reply reply = site.post(logs[i]);
      const std::scoped_lock lock(mutex);
      if (reply.status != 201) {
        if (reply.status != -1 || !killed) ++failures;
        continue;
      }
      receipts.push_back(reply.draft());
      pages.push_back(reply.draft()["url"]);
      if (receipts.size() != kill_after) continue;
      killed = true;
      site.process->signal(SIGKILL);
    }
  };
  // The first reply sets up static variables in the client's library, whose guards ThreadSanitizer cannot
  // see.
  REQUIRE(site.get("/").status == 200);
  {
    std::array<std::jthread, 4> readers;
    for (auto& reader : readers) reader = std::jthread(read);
    std::array<std::jthread, 16> uploaders;
    for (auto& uploader : uploaders) uploader = std::jthread(upload);
  }
  CHECK(failures == 0);
  CHECK(reads >= 4);
  return receipts;
}

std::vector<std::string> many_logs() {
  std::vector<std::string> logs(200);
  for (std::size_t i = 0; i < logs.size(); ++i) logs[i] = invented_log(i);
  return logs;
}

}  // namespace

TEST_CASE_METHOD(Served, "200 uploads from 16 clients during reads lose nothing", "[serve]") {
  serve();
  const std::vector<json> receipts = upload_in_a_crowd(*this, many_logs());
  REQUIRE(receipts.size() == 200);
  auto picks = stored();
  CHECK(picks.size() == 200);
  for (const json& receipt : receipts) CHECK(picks[receipt["id"]] == 45);
  CHECK(eventually([&] {
    const std::string list = get("/" + site_paths::set_drafts(invented_draft().set.name())).body;
    return std::ranges::all_of(
        picks, [&](const auto& draft) { return list.find(draft.first) != std::string::npos; });
  }));
}

TEST_CASE_METHOD(Served, "every upload that got a 201 outlives a kill", "[serve]") {
  serve();
  const std::vector<std::string> logs = many_logs();
  const std::vector<json> receipts = upload_in_a_crowd(*this, logs, 90);
  CHECK(stop() == 128 + SIGKILL);
  REQUIRE(receipts.size() >= 90);
  REQUIRE(receipts.size() < 200);

  serve();
  const auto picks = stored();
  for (const json& receipt : receipts) CHECK(picks.contains(receipt["id"]));
  for (const auto& draft : picks) CHECK(draft.second == 45);
  CHECK(get(receipts.back()["url"]).status == 200);
  CHECK(erase(receipts.back()["id"], receipts.back()["delete_token"]).status == 204);
  for (const std::string& log : logs) post(log);
  CHECK(stored().size() == 200);
}
