#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/real_catalogue.hpp"

namespace ninthpick {
namespace {

TEST_CASE("one group's Draftmancer logs are one cube, whenever the catalogue comes") {
  const std::string logs = test::shared("data/draftmancer").string();
  const test::Sandbox late;
  const auto run = late.run({"import", logs});
  CHECK_THAT(run.out, mentions("66 drafts added, 3,024 new picks"));
  CHECK_THAT(run.out, !mentions("warning"));
  CHECK_THAT(run.err, mentions("Grid Draft") && mentions("Minesweeper Draft"));
  CHECK_THAT(late.output({"rate", "--set", "Cube"}), mentions("Counted 54 drafts (2,484 picks)"));

  CHECK_THAT(late.output({"drafts", "--csv"}), !mentions(",45,false,"));

  const test::Sandbox early;
  test::copy_real_catalogue(early);
  CHECK_THAT(early.run({"import", logs}).out, !mentions("catalogue"));
  late.output({"cards", "import", test::shared("data/cards/mtgjson/AllPrintings.json.xz").string()});
  CHECK(late.output({"rate", "--json"}) == early.output({"rate", "--json"}));

  const std::string other =
      test::shared("data/mtgo/2023/MTGO_LOG-2023.10.4-7723-27320475-C03C03C03.txt").string();
  CHECK_THAT(early.run({"import", "--cube", "Cube", other}).err,
             mentions("2 groups that barely share cards"));
}

}  // namespace
}  // namespace ninthpick
