#include <re2/re2.h>

#include <set>

#include "reports/pages/site/paths.hpp"
#include "tests/support/catch.hpp"

using namespace ninthpick;

TEST_CASE("a site's paths are these for good") {
  CHECK(site_paths::set_page("OGW-OGW-BFZ") == "sets/ogw-ogw-bfz/index.html");
  CHECK(site_paths::set_csv("BFZ") == "sets/bfz/pick-order.csv");
  CHECK(site_paths::card_page("BFZ", "Clutch of Currents") == "sets/bfz/cards/clutch-of-currents.html");
  // The marks are the start of `printf %s NAME | sha256sum`, with the name in lower case.
  CHECK(site_paths::card_page("BFZ", "Gideon's Reproach") ==
        "sets/bfz/cards/gideons-reproach--155eb844.html");
  CHECK(site_paths::set_drafts("CON") == "sets/con--1143da2b/drafts.html");
  CHECK(site_paths::replay("0123456789abcdef") == "drafts/0123456789abcdef.html");
  CHECK(site_paths::to_root(site_paths::card_page("BFZ", "Fire // Ice")) == "../../../");
}

TEST_CASE("any name gets a safe path of its own") {
  const std::vector<std::string> names{"Fire // Ice",
                                       "Fire Ice",
                                       "Fire-Ice",
                                       "Fire, Ice",
                                       "../../etc",
                                       "..",
                                       "etc",
                                       "稲妻",
                                       "対抗呪文",
                                       "",
                                       "nul",
                                       "COM1",
                                       "</script><img src=x onerror=alert(1)>",
                                       "a\\b",
                                       "a%2fb",
                                       std::string(299, 'x'),
                                       std::string(300, 'x')};
  std::set<std::string> paths;
  for (const std::string& name : names) {
    const std::string path = site_paths::card_page(name, name);
    INFO(path);
    CHECK(RE2::FullMatch(path, "sets/[a-z0-9][a-z0-9-]{0,69}/cards/[a-z0-9][a-z0-9-]{0,69}\\.html"));
    CHECK_FALSE(RE2::PartialMatch(path, "/(nul|com1)[/.]"));
    CHECK(paths.insert(site_paths::set_page(name)).second);
    CHECK(paths.insert(site_paths::card_page("BFZ", name)).second);
  }
  CHECK(site_paths::set_page("Café") != site_paths::set_page("Cafe"));
  CHECK(site_paths::card_page("X", "Æther Vial") == site_paths::card_page("x", "Aether Vial"));
}
