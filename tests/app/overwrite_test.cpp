#include "app/demo/set_file.hpp"
#include "invented/invented_set.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/logs.hpp"
#include "tests/support/sandbox.hpp"

using namespace ninthpick;
using namespace ninthpick::test;
using Words = std::vector<std::string>;

TEST_CASE("no command's -o replaces the database or the file that it reads") {
  const Sandbox box;
  box.output({"cards", "import", box.write("set.json", write_set_file(invent_set(1))).string()});
  box.output({"import", box.write("log.txt", invented_log()).string()});
  const auto check_refused = [&](Words command, const std::string& target) {
    command.insert(command.end(), {"-o", target});
    const Run run = box.run(command);
    INFO(command[0] << " " << command[1]);
    CHECK(run.status == 2);
    CHECK_THAT(run.err, mentions("would overwrite " + target));
  };
  for (const Words& command :
       {Words{"replay", "log.txt"}, Words{"drafts", "export", "log.txt"}, Words{"deck", "build", "log.txt"},
        Words{"deck", "export", "log.txt"}, Words{"deck", "check", "log.txt"}}) {
    check_refused(command, "ninthpick.db");
    check_refused(command, "log.txt");
  }
  check_refused({"rate", "--by", "score"}, "ninthpick.db");
  CHECK(box.read("log.txt") == invented_log());
  CHECK_THAT(box.output({"drafts"}), mentions("1 draft, 45 picks"));
}
