// The docs' examples and the help's, run on invented data in place of the sets, drafts and files that they
// name.
#include <re2/re2.h>

#include <set>

#include "app/commands.hpp"
#include "app/demo/set_file.hpp"
#include "app/help/outline.hpp"
#include "core/text.hpp"
#include "invented/bot_league.hpp"
#include "reports/mtgo_log.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/logs.hpp"
#include "tests/support/packing.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/sandbox.hpp"

using namespace ninthpick;
using namespace ninthpick::test;
namespace fs = std::filesystem;

namespace {

std::string all_docs() {
  std::set<fs::path> pages{source("README.md")};
  for (const auto& entry : fs::directory_iterator(source("docs"))) {
    if (entry.path().extension() == ".md") pages.insert(entry.path());
  }
  std::string text;
  for (const fs::path& page : pages) text += read_file(page);
  return text;
}

std::vector<std::string> matches(const std::string& text, const RE2& pattern) {
  std::vector<std::string> found;
  re2::StringPiece rest(text);
  for (std::string match; RE2::FindAndConsume(&rest, pattern, &match);) found.push_back(match);
  return found;
}

void for_each_command(const CommandOutline& parent, const std::string& prefix,
                      const std::function<void(const std::string&, const CommandOutline&)>& visit) {
  for (const CommandOutline& command : parent.commands) {
    visit(prefix + command.name, command);
    for_each_command(command, prefix + command.name + " ", visit);
  }
}

}  // namespace

TEST_CASE("the docs name every command and option, and no other") {
  const std::string docs = all_docs();
  const CommandOutline program = outline_of(add_commands);
  std::set<std::string> known;
  for (const OptionOutline& option : program.options) known.insert(option.names.back());
  for_each_command(program, "", [&](const std::string& name, const CommandOutline& command) {
    INFO(name);
    CHECK(RE2::PartialMatch(docs, "(`|ninthpick )" + name + "\\b"));
    for (const OptionOutline& option : command.options) {
      if (option.names.empty()) continue;
      known.insert(option.names.back());
      INFO(option.names.back());
      CHECK(RE2::PartialMatch(docs, "[` ](" + join(option.names, "|") + ")[^a-z-]"));
    }
  });
  for (const std::string& option : matches(docs, "`(--[a-z-]+)")) {
    INFO(option);
    CHECK(known.contains(option));
  }
}

TEST_CASE("every link between the docs leads to a page") {
  const auto links = matches(all_docs(), R"(\]\(([a-zA-Z/.-]+)[#)])");
  REQUIRE(links.size() > 50);
  for (const std::string& link : links) {
    INFO(link);
    CHECK((fs::exists(source(link)) || fs::exists(source("docs/" + link))));
  }
}
