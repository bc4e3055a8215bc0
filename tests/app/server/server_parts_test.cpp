// The parts of the server that need no socket.
#include "app/server/access.hpp"
#include "app/server/live_site.hpp"
#include "app/server/page_cache.hpp"
#include "app/server/throttle.hpp"
#include "core/support/limits.hpp"
#include "db/drafts/served_store.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/logs.hpp"
#include "tests/support/sandbox.hpp"

using namespace ninthpick;
using namespace ninthpick::test;
using namespace std::chrono_literals;

TEST_CASE("a client earns its share back evenly", "[serve]") {
  server::RateLimit limit(2, 60s);
  const auto start = server::RateLimit::Clock::now();
  CHECK(limit.take("a", start) == 0s);
  CHECK(limit.take("a", start) == 0s);
  CHECK(limit.take("a", start + 10s) == 20s);
  CHECK(limit.take("b", start + 10s) == 0s);
  CHECK(limit.take("a", start + 30s) == 0s);
  CHECK(limit.take("a", start + 30s) == 30s);

  const auto client = [](const char* address) { return server::client_of({.peer = address}, {}); };
  CHECK(client("2001:db8:0:1::5") == client("2001:db8:0:1:ffff::6"));
  CHECK(client("2001:db8:0:1::5") != client("2001:db8:0:2::5"));
  CHECK(client("::ffff:192.0.2.1") == "192.0.2.1");
}

TEST_CASE("a gate refuses once it is full", "[serve]") {
  server::Gate gate(1, 0);
  std::optional<server::Gate::Turn> first(std::in_place, gate);
  CHECK_THROWS_AS(server::Gate::Turn(gate), server::Refusal);
  first.reset();
  CHECK_NOTHROW(first.emplace(gate));
}

TEST_CASE("the page cache drops what was asked for longest ago", "[serve]") {
  const auto file = std::make_shared<const server::ServedFile>(std::string(1000, 'a'));
  server::PageCache cache(2500);
  cache.keep("a", "1", file);
  cache.keep("b", "1", file);
  CHECK(cache.find("a", "1") == file);
  cache.keep("c", "1", file);
  CHECK(cache.find("b", "1") == nullptr);
  CHECK(cache.find("a", "1") == file);
  CHECK(cache.find("a", "2") == nullptr);
}

TEST_CASE_METHOD(Sandbox, "before its first fit a server takes uploads, and asks readers to come back",
                 "[serve]") {
  Listener deaf;
  server::LiveSite site(Workspace({path("site.db"), path("home/cards.db")}, deaf), {}, false);
  CHECK(site.file("assets/message.js", 0s) != nullptr);
  CHECK(site.add({.drafts = {{invented_draft(), "hash"}}}).at(0).kind == UploadOutcome::Kind::added);
  CHECK_THROWS_WITH(site.file("index.html", 0s), mentions("is fitting its sets"));
  site.start();
  CHECK_THAT(site.file("index.html", 0s)->bytes, mentions("from 1 draft"));
}
