#include "app/demo/invented/card_designer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "core/support/text.hpp"

namespace ninthpick {
namespace {

using words::Build;
using words::Phrase;

/// The standard deviation of the part of a card's strength that cannot be read from the card.
constexpr double hidden_spread = 0.45;
constexpr double quality_of_a_stat = 0.35;
constexpr double quality_of_flying = 0.5;
constexpr double quality_of_a_line = 0.3;
constexpr double quality_of_a_land = -0.8;
constexpr int dearest_small_creature = 4;
constexpr int cheapest_large_creature = 4;

constexpr Phrase flying{"Flying", "飛行"};
constexpr Phrase uncommon_rider{"Scry 2.", "占術２を行う。"};
constexpr Phrase rare_rider{"Draw a card.", "カード１枚を引く。"};

/// 0 for a common, up to 3 for a mythic.
int tier(Rarity rarity) {
  return static_cast<int>(rarity) - static_cast<int>(Rarity::common);
}

double usual_strength(Rarity rarity) {
  constexpr double common = -0.5;
  constexpr double step = 0.75;
  return common + step * tier(rarity);
}

std::vector<Color> each_of(Colors colors) {
  std::vector<Color> list;
  for (const Color color : all_colors) {
    if (colors.has(color)) list.push_back(color);
  }
  return list;
}

std::string with_name(std::string_view text, const std::string& name) {
  std::string result(text);
  if (const auto at = result.find('~'); at != std::string::npos) result.replace(at, 1, name);
  return result;
}

void add_line(CardFace& face, const Phrase& line) {
  const char* separator = face.text.empty() ? "" : "\n";
  face.text += separator + with_name(line.en, face.name);
  face.text_ja += separator + with_name(line.ja, face.name_ja);
}

/// Keywords share the first line.
void add_keyword(CardFace& face, const Phrase& keyword) {
  if (face.text.empty()) return add_line(face, keyword);
  face.text += ", " + to_lower(keyword.en);
  face.text_ja += fmt::format("、{}", keyword.ja);
}

}  // namespace

InventedCard CardDesigner::creature(Colors colors, Rarity rarity, int mana_value) {
  CardFace face{.mana_cost = cost(colors, mana_value), .colors = colors};
  const words::Creature* kind = &kind_of_creature(colors, mana_value);
  while (!try_name(face, colors, kind->noun)) kind = &kind_of_creature(colors, mana_value);
  face.type_line = fmt::format("{}Creature — {}", colors.empty() ? "Artifact " : "", kind->subtypes.en);
  face.type_line_ja =
      fmt::format("{}クリーチャー — {}", colors.empty() ? "アーティファクト・" : "", kind->subtypes.ja);

  const int luck = static_cast<int>(random_.below(3)) - 1;
  int stats = 2 * mana_value + luck + tier(rarity) / 2 - (mana_value > 3 ? 1 : 0);
  double quality = quality_of_a_stat * luck;
  if (kind->build == Build::winged) {
    add_keyword(face, flying);
    stats -= (mana_value + 1) / 2;
    quality += quality_of_flying;
  }
  const double chance_of_a_line = 0.35 + 0.25 * tier(rarity);
  if (chance(chance_of_a_line)) {
    add_keyword(face, one_of(palette_of(colors).keywords));
    quality += quality_of_a_line;
  }
  if (chance(chance_of_a_line)) {
    add_line(face, one_of(palette_of(colors).abilities));
    if (rarity == Rarity::common) --stats;
    quality += quality_of_a_line;
  }
  const int power = std::max(1, (stats + static_cast<int>(random_.below(4)) - 1) / 2);
  face.power = std::to_string(power);
  face.toughness = std::to_string(std::max(1, stats - power));
  return finish(std::move(face), rarity, mana_value, quality);
}

InventedCard CardDesigner::spell(std::optional<Color> color, Rarity rarity, std::size_t design) {
  const auto spells = words::palette(color).spells;
  const words::Spell& spell = spells[design % spells.size()];
  const Colors colors = color ? Colors(*color) : Colors();
  CardFace face{.mana_cost = cost(colors, spell.mana_value), .colors = colors};
  while (!try_name(face, colors, spell.noun)) {
  }
  const Phrase type = !color                                 ? Phrase{"Artifact", "アーティファクト"}
                      : spell.speed == words::Speed::instant ? Phrase{"Instant", "インスタント"}
                                                             : Phrase{"Sorcery", "ソーサリー"};
  face.type_line = type.en;
  face.type_line_ja = type.ja;
  add_line(face, spell.text);
  if (color && rarity != Rarity::common) {
    const bool draws = spell.text.en.starts_with("Draw");
    add_line(face, rarity == Rarity::uncommon || draws ? uncommon_rider : rare_rider);
  }
  return finish(std::move(face), rarity, spell.mana_value, spell.quality);
}

InventedCard CardDesigner::land(Colors colors, Rarity rarity) {
  CardFace face{.type_line = "Land", .type_line_ja = "土地"};
  while (!try_name(face, colors, one_of(words::land_nouns()))) {
  }
  if (rarity == Rarity::common)
    add_line(face, {"This land enters tapped.", "この土地はタップ状態で戦場に出る。"});
  const std::string mana = colors.letters();
  add_line(face, {fmt::format("{{T}}: Add {{{}}} or {{{}}}.", mana.at(0), mana.at(1)),
                  fmt::format("{{T}}：{{{}}}か{{{}}}を加える。", mana.at(0), mana.at(1))});
  InventedCard made = finish(std::move(face), rarity, 0, quality_of_a_land);
  made.card.color_identity = colors;
  return made;
}

const words::Palette& CardDesigner::palette_of(Colors colors) {
  if (colors.empty()) return words::palette(std::nullopt);
  return words::palette(one_of<Color>(each_of(colors)));
}

const words::Creature& CardDesigner::kind_of_creature(Colors colors, int mana_value) {
  while (true) {
    const words::Creature& kind = one_of(palette_of(colors).creatures);
    if (kind.build == Build::small && mana_value > dearest_small_creature) continue;
    if (kind.build == Build::large && mana_value < cheapest_large_creature) continue;
    return kind;
  }
}

bool CardDesigner::try_name(CardFace& face, Colors colors, const Phrase& noun) {
  constexpr double chance_of_of = 0.25;
  const Phrase& place = one_of(palette_of(colors).places);
  face.name = chance(chance_of_of) ? fmt::format("{} of {}", noun.en, place.en)
                                   : fmt::format("{} {}", place.en, noun.en);
  // Both English forms have this one Japanese name, so it is the one to keep unique.
  face.name_ja = fmt::format("{}の{}", place.ja, noun.ja);
  return names_.insert(face.name_ja).second;
}

std::string CardDesigner::cost(Colors colors, int mana_value) {
  constexpr double chance_of_two_pips = 0.35;
  std::string pips = colors.letters();
  // Magic writes a pair in the order that is shorter round the wheel: GW, not WG.
  if (pips.size() == 2 && color_letters.find(pips[1]) - color_letters.find(pips[0]) > 2) {
    std::swap(pips[0], pips[1]);
  }
  if (pips.size() == 1 && mana_value > 2 && chance(chance_of_two_pips)) pips += pips[0];
  const int generic = mana_value - static_cast<int>(pips.size());
  std::string text = generic > 0 ? fmt::format("{{{}}}", generic) : "";
  for (const char pip : pips) text += fmt::format("{{{}}}", pip);
  return text;
}

InventedCard CardDesigner::finish(CardFace face, Rarity rarity, int mana_value, double quality) {
  Card card{.name = face.name,
            .name_ja = face.name_ja,
            .layout = "normal",
            .mana_value = static_cast<double>(mana_value),
            .colors = face.colors,
            .color_identity = face.colors,
            .printings = {{.rarity = rarity}}};
  card.faces.push_back(std::move(face));
  return {std::move(card), usual_strength(rarity) + quality + hidden_spread * random_.normal()};
}

}  // namespace ninthpick
