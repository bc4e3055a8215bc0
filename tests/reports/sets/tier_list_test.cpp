#include "reports/sets/tier_list.hpp"

#include "tests/support/catch.hpp"

namespace ninthpick {
namespace {

CardRow ranked_row(const std::string& name, Rarity rarity, std::vector<Printing> printings) {
  return {.card = {.name = name, .printings = std::move(printings)}, .rarity = rarity, .rating = RowRating{}};
}

/// Without the comments.
std::string forge_lines(const DraftSet& set) {
  const Printing in_list{.set = "LST", .rarity = Rarity::rare};
  const Printing on_sheet{.set = "BON", .rarity = Rarity::mythic};
  const Printing promo{.set = "APRO", .rarity = Rarity::mythic};
  const SetTable table{
      .set = set,
      .odds = OddsSource::booster,
      .order = TableOrder::rating,
      .rows = {ranked_row("Hall // Cellar", Rarity::rare, {in_list, {.set = "AAA"}}),
               ranked_row("Old Bolt", Rarity::mythic, {in_list, promo, on_sheet}),
               ranked_row("Old Ritual", Rarity::mythic, {in_list, promo, on_sheet}),
               ranked_row("Old Wall", Rarity::rare, {in_list}), ranked_row("Stranger", Rarity::unknown, {})}};
  const std::string text = tier_list(table, {}, TierFormat::forge, {}).text;
  return text.substr(text.find("#1|"));
}

TEST_CASE("Forge's rankings name each card and its set as Forge looks them up") {
  CHECK(
      forge_lines({.boosters = {"AAA"}}) ==
      "#1|Hall Cellar|R|AAA\n#2|Old Bolt|M|BON\n#3|Old Ritual|M|BON\n#4|Old Wall|R|LST\n#5|Stranger|S|AAA\n");
}

TEST_CASE("Forge's rankings of a cube, or of an unknown set, are CUSTOM") {
  const std::string cube = GENERATE("Tuesday cube", "");
  CHECK(forge_lines({.cube = cube}) ==
        "#1|Hall Cellar|R|CUSTOM\n#2|Old Bolt|M|CUSTOM\n#3|Old Ritual|M|CUSTOM\n#4|Old Wall|R|CUSTOM\n"
        "#5|Stranger|S|CUSTOM\n");
}

}  // namespace
}  // namespace ninthpick
