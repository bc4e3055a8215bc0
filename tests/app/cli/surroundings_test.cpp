#include "app/demo/invented/bot_league.hpp"
#include "app/demo/set_file.hpp"
#include "reports/drafts/mtgo_log.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/packing.hpp"
#include "tests/support/sandbox.hpp"

using namespace ninthpick;

namespace {

/// What a few commands print when all their files are in that folder, with those variables set.
std::string results_in(const std::string& folder, const std::vector<std::string>& variables) {
  test::Sandbox box;
  box.launcher = {"/usr/bin/env", "NINTHPICK_HOME=" + folder + "/home",
                  "NINTHPICK_DB=" + folder + "/drafts.db"};
  box.launcher.insert(box.launcher.end(), variables.begin(), variables.end());
  const InventedSet set = invent_set(1);
  const std::vector<Draft> drafts = BotLeague(set).drafts(3);
  box.output({"cards", "import", box.write(folder + "/" + folder + ".json", write_set_file(set)).string()});
  box.write(folder + "/logs/" + folder + ".txt", write_mtgo_log(drafts[0]));
  box.write(folder + "/logs/" + folder + ".zip",
            test::zip_of({{folder + "/" + folder + ".txt", write_mtgo_log(drafts[1])}}));
  box.write(folder + "/logs/" + folder + ".tar",
            test::tar_of({{folder + ".txt", write_mtgo_log(drafts[2])}}));
  box.output({"import", folder + "/logs"});
  const std::string page = folder + "/" + folder + ".html";
  box.output({"replay", drafts[0].id, "-o", page});
  return box.output({"drafts"}) + box.output({"rate", "--csv", "--lang", "ja"}) +
         box.output({"deck", "check", drafts[1].id, "--games", "500"}) + box.read(page);
}

}  // namespace

TEST_CASE("a path, a locale and a time zone change no result") {
  const std::string plain = results_in("plain", {});
  CHECK((results_in("ドラフト の 記録", {"LC_ALL=C", "TZ=Pacific/Kiritimati"}) == plain));
  CHECK((results_in("it's 100% {é}", {"LC_ALL=de_DE.UTF-8", "TZ=America/Los_Angeles"}) == plain));
  CHECK((results_in("ドラフト", {"LANG=C.UTF-8", "LC_NUMERIC=nonsense", "TZ=:"}) == plain));
}
