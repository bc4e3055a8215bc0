#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

using Catch::Contains;
using ninthpick::test::Run;
using ninthpick::test::Sandbox;

namespace {

constexpr std::string_view log_text = R"(Event #: 7
Time:    4/23/2015 8:00:30 PM
Players:
    Quillon
--> Marigold

------ AAA ------

Pack 1 pick 1:
    Moss Bear
--> Night Baker
    Forest

Pack 1 pick 2:
--> Oven Horror
    Forest

)";

}  // namespace

TEST_CASE("replay writes a log's page with no database, and says what a catalogue would add") {
  const Sandbox box;
  box.write("draft.txt", log_text);
  const Run run = box.run({"replay", "draft.txt", "-o", "pages/draft.html"});
  REQUIRE(run.status == 0);
  CHECK(run.out.empty());
  CHECK_THAT(run.err, Contains("2 picks") && Contains("ninthpick cards update"));
  const std::string page = box.read("pages/draft.html");
  CHECK_THAT(page, Contains("Night Baker") && Contains("<html lang=\"en\">") && !Contains("Marigold"));
  CHECK(box.output({"replay", "draft.txt", "-o", "-"}) == page);
  CHECK_FALSE(std::filesystem::exists(box.path("ninthpick.db")));
  CHECK_THAT(box.output({"replay", "draft.txt", "-o", "-", "--names", "--lang", "ja"}),
             Contains("Marigold") && Contains("<html lang=\"ja\">"));
}

TEST_CASE("replay writes nothing over its own log, or for a file that is no log") {
  const Sandbox box;
  box.write("draft.txt", log_text);
  const Run run = box.run({"replay", "draft.txt", "-o", "./draft.txt"});
  CHECK(run.status == 2);
  CHECK_THAT(run.err, Contains("the page would overwrite draft.txt; give -o another name"));
  CHECK(box.read("draft.txt") == log_text);

  box.write("letter.txt", "Dear Quillon,\n");
  CHECK(box.run({"replay", "letter.txt", "-o", "page.html"}).status == 1);
  CHECK_FALSE(std::filesystem::exists(box.path("page.html")));
}
