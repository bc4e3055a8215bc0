// released/ holds a database of each format, as ninthpick wrote it from invented drafts. Those files never
// change.
#include "core/support/text.hpp"
#include "tests/app/server/served.hpp"
#include "tests/support/sql.hpp"

using namespace ninthpick;
using namespace ninthpick::test;

namespace {

std::string released(const std::string& name) {
  return read_file(source("tests/app/commands/import/released/" + name));
}

}  // namespace

TEST_CASE("a database of format 1 opens whole") {
  Served box;
  box.write("ninthpick.db", released("version-1.sqlite"));
  CHECK_THAT(box.output({"drafts"}), mentions("6 drafts, 15 picks"));
  std::string rows;
  const std::string queries = released("version-1.sql");
  for (const std::string_view query : split(trim(queries), '\n'))
    rows += ask(box, "ninthpick.db", std::string(query)) + '\n';
  CHECK(rows == released("version-1.txt"));

  // What the views do not show: the players, the pack on show, what was removed, and an upload's token.
  CHECK_THAT(box.output({"drafts", "export", "820c", "--names"}),
             mentions("--> Seat2") && mentions("Pack 2 pick 2"));
  CHECK_THAT(box.output({"import", box.write("removed.txt", released("removed.txt")).string()}),
             mentions("0 drafts added"));
  CHECK_THAT(box.output({"import", source("tests/fuzz/seeds/mtgo/log.txt").string()}),
             mentions("1 already there"));
  box.serve();
  CHECK(box.erase("f0a190e469fa0b25", "cd591f329409973a7c7ea7cac6f9a4b1").status == 204);
}

TEST_CASE("a friend's database of format 1 is pooled whole and left as it is") {
  const Sandbox box;
  box.write("friend.db", released("version-1.sqlite"));
  box.output({"import", "friend.db", "--private"});
  CHECK(box.read("friend.db") == released("version-1.sqlite"));
  for (const char* query :
       {"SELECT id, picks, notes FROM drafts ORDER BY id", "SELECT * FROM pack_cards ORDER BY 1, 2, 3, 4",
        "SELECT * FROM deck_cards ORDER BY 1, 2, 3"})
    CHECK(ask(box, "ninthpick.db", query) == ask(box, "friend.db", query));
}

TEST_CASE("a draft that format 1 holds twice is joined by importing either log") {
  const Sandbox box;
  box.write("ninthpick.db", released("twice-1.sqlite"));
  const std::string whole = released("twice.txt");
  box.write("log.txt", GENERATE(false, true) ? whole : whole.substr(whole.find("Pack 1 pick 3")));
  const std::string ids = ask(box, "ninthpick.db", "SELECT id FROM drafts ORDER BY picks");
  CHECK(
      box.output({"import", "log.txt"})
          .starts_with(
              "Read 1 file: 0 drafts added, 1 already there, 1 stored twice and now joined, 0 new picks.\n"));
  CHECK(ask(box, "ninthpick.db", "SELECT alias || char(10) || draft_id FROM draft_aliases") == ids);
  CHECK(ask(box, "ninthpick.db", "SELECT picks, contributor, notes FROM drafts") ==
        "5|me|p1p4: From the part.");
}
