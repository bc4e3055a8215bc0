#include "db/catalogue/catalogue_format.hpp"

#include "tests/support/catch.hpp"

namespace ninthpick {

// Users' files hold these bytes.
TEST_CASE("a card and its printings are packed as they are stored") {
  using namespace std::string_literals;
  const Colors green(Color::green);
  const Card card{.name = "Ox",
                  .layout = "flip",
                  .mana_value = 2,
                  .colors = green,
                  .faces = {{"n", "c", "y", "x", "p", "t", "l", green, "N", "Y", "X"}},
                  .printings = {{"AB", "7", Rarity::rare, "s", "j", 299, std::nullopt, {"Yak"}}},
                  .outline = true};
  CHECK(catalogue_format::pack(card).bytes ==
        "\2Ox\0\4flip\x80\x80\x80\x80\x80\x80\x80\x80\x40\x10\0\1\1n\1c\1y\1x\1p\1t\1l\1N\1Y\1X\x10\1"s);
  CHECK(catalogue_format::pack(card.printings).bytes == "\1\2AB\0017\1s\1j\4\xAC\2\0\0\3Yak"s);
}

}  // namespace ninthpick
