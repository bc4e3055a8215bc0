#include <algorithm>
#include <chrono>
#include <csignal>
#include <thread>

#include "app/demo/invented/invented_set.hpp"
#include "app/demo/set_file.hpp"
#include "app/platform/output_file.hpp"
#include "core/support/error.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/logs.hpp"
#include "tests/support/sandbox.hpp"

using namespace ninthpick;
using namespace ninthpick::test;
namespace fs = std::filesystem;
using Words = std::vector<std::string>;

namespace {

constexpr const char* an_input = "an input of this command";

struct Overwriter : Sandbox {
  Overwriter() {
    output({"cards", "import", write("set.json", write_set_file(invent_set(1))).string()});
    output({"import", write("log.txt", invented_log()).string()});
  }

  /// `-o target` is refused in these words, and the file `name` stays as it is.
  void check_refused(Words command, const std::string& target, const std::string& name,
                     const std::string& what) const {
    const auto contents = [&] { return fs::exists(path(name)) ? read(name) : "(no file)"; };
    const std::string before = contents();
    command.insert(command.end(), {"-o", target});
    const Run result = run(command);
    INFO(command[0] << " " << command[1] << " -o " << target);
    CHECK(result.status == 2);
    CHECK_THAT(result.err, mentions("error: the output would overwrite " + name + ", which is " + what +
                                    "; give -o another name\n"));
    // A database gains cached results.
    CHECK((what == "a database" ? contents().substr(0, 16) == before.substr(0, 16) : contents() == before));
  }

  [[nodiscard]] Words scratch_files_in(std::string_view folder) const {
    Words found;
    for (const auto& file : fs::recursive_directory_iterator(path(folder))) {
      if (file.path().extension() == ".tmp") found.push_back(file.path().filename().string());
    }
    return found;
  }
};

}  // namespace

TEST_CASE_METHOD(Overwriter, "no command's -o replaces a database or the log that it reads") {
  fs::copy_file(path("ninthpick.db"), path("friend.bak"));
  for (const Words& command :
       {Words{"replay", "log.txt"}, Words{"drafts", "export", "log.txt"}, Words{"deck", "build", "log.txt"},
        Words{"deck", "export", "log.txt"}, Words{"deck", "check", "log.txt"}}) {
    check_refused(command, "friend.bak", "friend.bak", "a database");
    check_refused(command, "log.txt", "log.txt", an_input);
  }
  const Words rate{"rate", "--by", "score"};
  for (const char* name : {"ninthpick.db", "friend.bak", "home/cards.db"})
    check_refused(rate, name, name, "a database");
  for (const char* name : {"ninthpick.db-journal", "friend.bak-wal", "home/cards.db-shm"})
    check_refused(rate, name, name, "a database's journal");
  check_refused({"drafts", "export", "log.txt", "--db", "new.db"}, "new.db", "new.db", "a database");
  CHECK_THAT(output({"drafts"}), mentions("1 draft, 45 picks"));
}

TEST_CASE_METHOD(Overwriter, "a list, a deck or notes are kept under any spelling or link") {
  write("cube.csv", "Island\n");
  fs::create_symlink("cube.csv", path("soft.csv"));
  fs::create_hard_link(path("cube.csv"), path("hard.csv"));
  fs::create_directory_symlink(".", path("here"));
  for (const char* name :
       {"cube.csv", "./cube.csv", "soft.csv", "hard.csv", "here/cube.csv", "no/../cube.csv"})
    check_refused({"rate", "--by", "score", "--list", "cube.csv"}, name, "cube.csv", an_input);
  write("deck.txt", "40 Island\n");
  check_refused({"deck", "export", "deck.txt"}, "here/deck.txt", "deck.txt", an_input);
  write("notes.txt", "p1p1: close\n");
  check_refused({"replay", "log.txt", "--notes", "notes.txt"}, "notes.txt", "notes.txt", an_input);

  launcher = {"/bin/sh", "-c", R"(exec "$0" "$@" < deck.txt)"};
  check_refused({"deck", "export", "-"}, "deck.txt", "deck.txt", an_input);
  launcher.clear();
  output({"deck", "export", "deck.txt", "-o", "notes.txt"});
  CHECK(read("notes.txt") == output({"deck", "export", "deck.txt"}));
}

TEST_CASE_METHOD(Overwriter, "a site replaces neither its list of cards nor a database") {
  write("public/index.html", "Island\n");
  check_refused({"site", "--set", "NPK", "--list", "public/index.html"}, "public", "public/index.html",
                an_input);
  fs::create_directory(path("other"));
  fs::create_symlink("../ninthpick.db", path("other/.ninthpick-site"));
  check_refused({"site", "--names"}, "other", "other/.ninthpick-site", "a database");
}

TEST_CASE_METHOD(Overwriter, "a killed site leaves no scratch file, and a build removes any that it finds") {
  for (int attempt = 0; attempt < 5; ++attempt) {
    const auto list_size = [&] {
      std::error_code missing;
      const auto size = fs::file_size(path("public/.ninthpick-site"), missing);
      return missing ? 0 : size;
    };
    const auto before = list_size();
    Process site = start({"site", "-o", "public", "--title", "Try " + std::to_string(attempt)});
    // The list grows by a line of about 100 bytes before each file is written.
    for (int wait = 0; wait < 60'000 && list_size() < before + 300; ++wait)
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    site.signal(SIGKILL);
    site.wait();
    CHECK(scratch_files_in("public").empty());
  }
  write("public/.ninthpick-0123abcd.tmp", "half a page");
  write("public/mine.tmp", "the user's");
  output({"site", "-o", "public"});
  CHECK(scratch_files_in("public") == Words{"mine.tmp"});
}

TEST_CASE("a file whose making fails leaves the old one, and nothing beside it") {
  const Sandbox box;
  const fs::path file = box.write("out/kept.txt", "old");
  const auto fail = [](const fs::path& scratch) {
    write_output_file(scratch, "half");
    throw Error("the disk is full");
  };
  CHECK_THROWS_WITH(make_output_file(file, fail), "the disk is full");
  CHECK(box.read("out/kept.txt") == "old");
  CHECK(std::distance(fs::directory_iterator(box.path("out")), {}) == 1);
}
