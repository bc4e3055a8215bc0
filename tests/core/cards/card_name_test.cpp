#include "core/cards/card_name.hpp"

#include "tests/support/catch.hpp"

using namespace ninthpick;

TEST_CASE("spellings of one name fold alike") {
  CHECK(fold_name("Æther Vial") == "aether vial");
  CHECK(fold_name("AEther  Vial ") == "aether vial");
  CHECK(fold_name("Séance") == "seance");
  CHECK(fold_name("Se\u0301ance") == "seance");
  CHECK(fold_name("Jötun Grunt") == "jotun grunt");
  CHECK(fold_name("Cathars’ Crusade") == "cathars' crusade");
  CHECK(fold_name("Ｓｈｏｃｋ") == "shock");
  for (const char* split : {"Fire/Ice", "Fire // Ice", "Fire /// Ice", "fire / ice"}) {
    CHECK(fold_name(split) == "fire/ice");
  }
}

TEST_CASE("kana keep their marks") {
  CHECK(fold_name("バット") == "バット");
  CHECK(fold_name("パット") == "パット");
  CHECK(fold_name("ハット") == "ハット");
  CHECK(fold_name("ﾊﾞｯﾄ") == "バット");
}

TEST_CASE("the nearest name is offered only when it is close") {
  const std::vector<std::string> names{"Murderous Cut", "Arrow Storm", "BFZ"};
  CHECK(nearest_name("murderus cut", names) == "Murderous Cut");
  CHECK(nearest_name("BZF", names) == "BFZ");
  CHECK_FALSE(nearest_name("Lightning Bolt", names).has_value());
  CHECK(edit_distance("島", "沼") == 1);
}
