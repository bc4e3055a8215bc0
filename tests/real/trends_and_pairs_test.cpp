#include "db/catalogue/catalogue.hpp"
#include "db/drafts/store.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/real_catalogue.hpp"
#include "tests/support/shuffled_dates.hpp"

using namespace ninthpick;
using namespace ninthpick::test;

TEST_CASE("real logs with shuffled dates seldom show a trend") {
  const std::string folder = GENERATE("SOI-SOI-SOI", "OGW-OGW-BFZ");
  const Sandbox sandbox;
  copy_real_catalogue(sandbox);
  sandbox.output({"import", shared("data/mtgo/2011-2016/" + folder).string()});
  const DraftStore store(sandbox.path("ninthpick.db"), DraftStore::Access::read_only);
  const std::string set = store.sets().at(0).name;
  const FittedDrafts fitted(store.set_named(set), *store.select({.set = set}),
                            *open_catalogue(real_catalogue()));
  const int alarms = fitted.alarms_in_shuffles(200);
  CAPTURE(set);
  CHECK(alarms <= 17);
}

TEST_CASE("DSK's pairs are those that its cards' rules call for") {
  const Sandbox sandbox;
  copy_real_catalogue(sandbox);
  sandbox.output({"import", shared("data/17lands/DSK.train.csv.gz").string()});
  const std::string pairs = sandbox.output({"pairs", "--csv"});
  // Three copies of Say Its Name fetch Altanak, and the Soulrager grows with unlocked rooms.
  CHECK_THAT(pairs, mentions("taken_together,\"Altanak, the Thrice-Called\",G,Say Its Name,G,"));
  CHECK_THAT(pairs, mentions("taken_together,Rampaging Soulrager,R,Smoky Lounge // Misty Salon,"));
  CHECK_THAT(pairs, mentions("17Lands"));

  const auto trends = sandbox.run({"trends"});
  CHECK(trends.status == 1);
  CHECK_THAT(trends.err, mentions("no date on the 1,759 drafts"));
}
