// What other people's files hold must not steer a terminal, and what is for posting must not say where files
// are kept.
#include <nlohmann/json.hpp>

#include "core/support/display_text.hpp"
#include "reports/drafts/mtgo_log.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/logs.hpp"
#include "tests/support/sandbox.hpp"

using namespace ninthpick;
using namespace ninthpick::test;

TEST_CASE("printed lines keep their layout and the program's tones, and no other control") {
  CHECK(printable_lines("a\tb\r\n森\n") == "a\tb\r\n森\n");
  CHECK(printable_lines("a\rb\a\x7f\u009b\u200f\xff") == "a b\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD");
  CHECK(printable_lines("\x1b[31mred\x1b[0m") == "\uFFFD[31mred\uFFFD[0m");
  CHECK(printable_lines("\x1b[31mred\x1b[0m\x1b[2J\x1b[8m", true) == "\x1b[31mred\x1b[0m\uFFFD[2J\uFFFD[8m");
  CHECK(printable_json("[\n\"森\x7f\u009b\u200f\"]") == "[\n\"森\\u007f\\u009b\\u200f\"]");
}

TEST_CASE("no command prints a log's control characters") {
  const Sandbox box;
  const std::string player = "Ann\x1b]0;x\a\u009b2J\u200f";
  const Draft draft = invented_draft();
  std::string log = write_mtgo_log(draft, {});
  log.replace(log.find("--> ") + 4, log.find('\n', log.find("--> ")) - log.find("--> ") - 4, player);
  const std::string card = draft.name_of(draft.picks[0].taken[0]);
  log = replaced(log, "(?m)" + card + "$", card + "\u200f");
  box.output({"import", box.write("log.txt", log).string()});

  using Line = std::vector<std::string>;
  for (const Line& command :
       {Line{"drafts", "export", "log.txt", "--names"}, Line{"drafts", "show", "log.txt", "--names"},
        Line{"drafts", "show", "log.txt", "--names", "--json"}, Line{"rate", "--by", "score", "--json"},
        Line{"rate", "--tier-list", "mtga-draft"}, Line{"review", "log.txt", "--markdown"},
        Line{"replay", "log.txt", "--names", "-o", "-"}}) {
    const Run run = box.run(command);
    INFO(command[0] << " " << command[1] << ": " << run.err);
    CHECK(run.status == 0);
    for (const char* control : {"\x1b", "\a", "\u009b", "\u200f"})
      CHECK((run.out + run.err).find(control) == std::string::npos);
  }
  box.output({"drafts", "export", "log.txt", "--names", "-o", "copy.txt"});
  CHECK_THAT(box.read("copy.txt"), mentions("\n--> Ann\uFFFD]0;x\uFFFD\uFFFD2J\uFFFD\n"));
  CHECK(nlohmann::json::parse(box.output({"import", "copy.txt", "--json"}))["drafts_added"] == 0);
}

TEST_CASE("Markdown and pages name a file without its folder") {
  const Sandbox box;
  const std::string deck = box.write("private/bears.txt", "17 Forest\n23 Bear | {1}{G} | 2/2\n").string();
  const std::string list = box.write("private/cube.txt", "Island\n").string();
  box.output({"import", box.write("log.txt", invented_log()).string()});
  using Line = std::vector<std::string>;
  for (const auto& [command, name] : std::vector<std::pair<Line, std::string>>{
           {{"deck", "check", deck, "--games", "200", "--markdown"}, "bears.txt"},
           {{"deck", "check", deck, "--games", "200", "-o", "-"}, "bears.txt"},
           {{"deck", "compare", deck, deck, "--games", "200", "--markdown"}, "bears.txt"},
           {{"deck", "duel", deck, "--games", "20", "--markdown"}, "bears.txt"},
           {{"rate", "--by", "score", "--list", list, "--markdown"}, "cube.txt"}}) {
    INFO(command[0] << " " << command[1]);
    CHECK_THAT(box.output(command), mentions(name) && !mentions("private/"));
  }
}
