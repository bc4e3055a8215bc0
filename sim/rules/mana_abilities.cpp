// The mana that a land, a creature or a rock makes.
#include <algorithm>

#include "core/cards/card_facts.hpp"
#include "core/support/text.hpp"
#include "sim/rules/pattern.hpp"
#include "sim/rules/reading.hpp"

namespace ninthpick::rules {
namespace {

using Mana = std::vector<ManaKinds>;

constexpr int most_mana_at_once = 10;

ManaKinds mana_of_types(const CardFace& face) {
  return static_cast<ManaKinds>(colors_of_land_types(face.type_line).bits());
}

/// The colours of the land types among the deck's lands.
ManaKinds types_among_lands(const SimDeck& deck) {
  ManaKinds kinds = 0;
  for (const SimCard& card : deck.cards) {
    if (card.land) kinds |= mana_of_types(card.entry.card.faces.front());
  }
  return kinds;
}

/// The colour that the deck's costs ask for most, apart from one that the card forbids.
ManaKinds chosen_color(Reading& reading) {
  const std::string text = to_lower(reading.face.text);
  std::array<int, color_names.size()> wanted{};
  for (std::size_t color = 0; color < wanted.size(); ++color) {
    for (const SimCard& card : reading.deck.cards) {
      for (const unsigned symbol : card.symbols())
        wanted[color] += (symbol >> color & 1U) != 0 ? card.entry.count : 0;
    }
    if (contains(text, std::string("other than ") + color_names[color])) wanted[color] = -1;
  }
  const auto color = static_cast<std::size_t>(std::ranges::max_element(wanted) - wanted.begin());
  reading.note(std::string("the colour chosen is always ") + color_names[color]);
  return static_cast<ManaKinds>(1U << color);
}

/// "{w}, {u}, or {b}" is one mana, "{c}{c}" two.
Mana parse_symbols(std::string_view text) {
  Mana mana;
  std::size_t place = 0;
  for (std::size_t at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
    place = at > 0 && text[at - 1] == '}' ? place + 1 : 0;
    if (place == mana.size()) mana.push_back(0);
    mana[place] |= ManaCost(text.substr(at, 3)).kinds;
  }
  return mana;
}

/// Reflecting Pool and its kin.
Mana reflected(Reading& reading) {
  const ManaKinds kinds = types_among_lands(reading.deck);
  if (kinds == 0) return {};
  reading.note("it makes the colours of the deck's land types, whichever are in play");
  return {kinds};
}

/// Empty unless the sentence adds a fixed amount.
Mana parse_add(std::string_view sentence, Reading& reading) {
  static const Pattern add(
      R"(^add (?:((?:\{[wubrgc]\}|,? or |, )+)|(?:(\{[wubrg]\}) or )?(\w+) mana )"
      R"((of any color|of any one color|in any combination of colors|of the chosen color))(?: to your mana pool)?$)");
  if (contains(sentence, "one mana of any type that a land you control could produce"))
    return reflected(reading);
  const auto found = add.find(sentence);
  if (!found) return {};
  const std::string& kind = (*found)[4];
  if (kind.empty()) return parse_symbols((*found)[1]);
  const int amount = number_of((*found)[3]).value_or(0);
  if (amount < 1 || amount > most_mana_at_once) return {};
  if (amount > 1 && kind == "of any one color") reading.note("its mana need not be all of one colour");
  const ManaKinds kinds = kind == "of the chosen color" ? chosen_color(reading) : any_color;
  Mana mana(static_cast<std::size_t>(amount), kinds | kinds_in(parse_symbols((*found)[2])));
  return mana;
}

/// Whether the later sentences leave the mana free to be made and spent every turn.
bool unrestricted(const Ability& ability, Reading& reading) {
  static const Pattern needs_type(
      R"(activate (?:this ability )?only if you control an? (\w+)(?: or an? (\w+))?$)");
  const std::string text = ability.text();
  if (!contains_any(text,
                    {" only ", "can't be spent", "doesn't untap", "sacrifice", "return ~", "gains control"}))
    return true;
  const auto types = needs_type.find(text);
  if (!types) return false;
  if ((colors_of_land_types((*types)[1] + " " + (*types)[2]).bits() & types_among_lands(reading.deck)) == 0)
    return false;
  reading.note("the land type that its mana needs is taken to be in play");
  return true;
}

Mana read_ability(Ability& ability, Reading& reading) {
  static const Pattern tap(R"(^(\{(?:1|[wubrg]/[wubrg])\}, )?\{t\}(?:, pay \d life)?$)");
  if (ability.gated || ability.sentences.empty() || !ability.sentences.front().starts_with("add ")) return {};
  if (ability.cost == "{t}, remove a mining counter from ~") {
    reading.note("its counters never run out");
    ability = {.cost = "{t}", .sentences = {ability.sentences.front()}};
  }
  const auto cost = tap.find(ability.cost);
  if (!cost || !unrestricted(ability, reading)) return {};
  Mana mana = parse_add(ability.sentences.front(), reading);
  if (!(*cost)[1].empty()) {
    // A filter land or a signet takes one mana and gives two.
    if (mana.size() != 2) return {};
    mana = {kinds_in(mana)};
    reading.note("it makes one mana of any of its colours, with no mana to filter");
  }
  if (mana.empty()) return {};
  ability.cost.clear();
  ability.sentences.erase(ability.sentences.begin());
  return mana;
}

}  // namespace

std::vector<ManaKinds> read_mana(Reading& reading) {
  const std::string text = text_of(reading.abilities);
  Mana mana;
  if (const ManaKinds kinds = mana_of_types(reading.face); kinds != 0) mana = {kinds};
  if (contains_any(text, {"~ doesn't untap during your untap step", "if ~ would enter, you may discard"}))
    return mana;
  if (contains(text, "choose a basic land type") && contains(text, "~ is the chosen type"))
    mana = {chosen_color(reading)};
  for (Ability& ability : reading.abilities) {
    Mana made = read_ability(ability, reading);
    if (made.empty()) continue;
    if (mana.size() == 1 && made.size() == 1) {
      mana[0] |= made[0];
      continue;
    }
    if (!mana.empty()) reading.note("only the ability that makes most mana is used");
    if (made.size() > mana.size()) mana = std::move(made);
  }
  if (mana.size() > 1 && has_type(reading.face, "Land") &&
      contains_any(text, {"return a land you control", "unless you return", "enters, sacrifice",
                          "enter, sacrifice"})) {
    mana = {kinds_in(mana)};
    reading.note("it makes one mana, and costs no other land");
    std::erase_if(reading.abilities, [](const Ability& ability) {
      return ability.cost.empty() && contains_any(ability.text(), {"return a", "sacrifice"});
    });
  }
  if (has_type(reading.face, "Snow")) {
    for (ManaKinds& kinds : mana) kinds |= snow_mana;
  }
  return mana;
}

}  // namespace ninthpick::rules
