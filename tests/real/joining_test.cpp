#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/real_catalogue.hpp"
#include "tests/support/sql.hpp"

namespace ninthpick {
namespace {

/// What the query gives after both files are imported, which must not depend on how.
std::string in_any_order(const std::string& first, const std::string& second, const std::string& query) {
  const test::Sandbox box;
  test::copy_real_catalogue(box);
  const std::string a = test::shared(first).string();
  const std::string b = test::shared(second).string();
  box.output({"import", a, b, "--db", "together.db"});
  box.output({"import", b, a, "--db", "reversed.db"});
  for (const std::string& file : {b, a}) box.output({"import", file, "--db", "apart.db"});
  const std::string ids = "SELECT id, source, picks FROM drafts ORDER BY id";
  for (const char* other : {"reversed.db", "apart.db"})
    CHECK(test::ask(box, other, ids) == test::ask(box, "together.db", ids));
  return test::ask(box, "together.db", query);
}

TEST_CASE("a bot draft in two Arena logs, and a Draftmancer seat beside its export, count once") {
  CHECK(in_any_order("cases/logs/Player-prev.log", "cases/logs/Player.log", "SELECT picks FROM drafts") ==
        "3");
  CHECK(in_any_order("data/draftmancer/2024-11-09-1.json.gz", "cases/logs/draftmancer-seat.txt",
                     "SELECT source, count(*) FROM drafts GROUP BY source") == "draftmancer|8");
}

TEST_CASE("--set on a folder of many sets moves none of the others' drafts") {
  const test::Sandbox box;
  test::copy_real_catalogue(box);
  const std::string folder = test::shared("data/mtgo/2011-2016").string();
  const std::string sets = "SELECT id, set_name FROM drafts ORDER BY id";
  box.output({"import", folder});
  const std::string before = test::ask(box, "ninthpick.db", sets);
  CHECK_THAT(box.run({"import", folder, "--set", "BFZ"}).err, mentions("485 drafts were not moved to BFZ"));
  CHECK(test::ask(box, "ninthpick.db", sets) == before);
}

}  // namespace
}  // namespace ninthpick
