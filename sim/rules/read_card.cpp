#include "sim/rules/read_card.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/cards/card_facts.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "sim/rules/left_out.hpp"
#include "sim/rules/pattern.hpp"

namespace ninthpick::rules {
namespace {

constexpr std::size_t most_uses = 8;
constexpr int face_down_mana = 3;
constexpr int most_mana_for_x = 7;  // A land a turn, in a game of seven turns.

ManaCost cost_of(const CardFace& face) {
  ManaCost cost(face.mana_cost);
  if (ways_to_pay(cost).empty())
    throw Error(
        fmt::format("the cost {} of {} cannot be read; give the card a cost of your own, as in "
                    "\"1 Name | {{1}}{{G}}\"",
                    excerpt(face.mana_cost), excerpt(face.name)));
  return cost;
}

/// One for each value of X. Each is read from the same text, since X may be the number of cards drawn.
std::vector<Use> read_casts(Reading& reading) {
  const ManaCost printed = cost_of(reading.face);
  // Few X spells are worth a card with less than two mana in X.
  const int least_x = printed.x_count == 1 ? 2 : std::min(printed.x_count, 1);
  if (printed.x_count > 0) reading.note(fmt::format("X is at least {}", least_x));
  if (std::ranges::any_of(printed.symbols, &ManaSymbol::phyrexian))
    reading.note("Phyrexian mana is always paid with life");
  const Abilities unread = reading.abilities;
  std::vector<Use> casts;
  for (int x = least_x;; ++x) {
    reading.abilities = unread;
    casts.push_back({.name = reading.face.name,
                     .ways = ways_to_pay(printed, x),
                     .x = printed.x_count > 0 ? std::optional(x) : std::nullopt,
                     .value = printed.mana_value + x * printed.x_count,
                     .effect = read_effect(reading, x)});
    if (printed.x_count == 0 || casts.back().value + printed.x_count > most_mana_for_x) return casts;
  }
}

void read_face_down(Reading& reading, std::vector<Use>& uses) {
  static const Pattern morph(R"((?m)(?:^|, )(?:morph|megamorph|disguise)(?: \{|—|$))");
  const std::string text = text_of(reading.abilities);
  if (!contains_any(text, {"morph", "disguise"}) || !morph.in(text)) return;
  uses.push_back({.kind = Use::Kind::face_down,
                  .name = reading.face.name,
                  .ways = {{.generic = face_down_mana}},
                  .value = face_down_mana});
  reading.note("turning it face up is left out");
}

void read_landcycling(Reading& reading, std::vector<Use>& uses) {
  static const Pattern cycling(
      R"((?:^|, )((?:\w+ )?land|plains|island|swamp|mountain|forest)cycling ((?:\{[^}]+\})+))");
  for (Ability& ability : reading.abilities) {
    if (ability.sentences.empty() || !contains(ability.sentences.front(), "cycling")) continue;
    std::string& sentence = ability.sentences.front();
    while (const auto found = cycling.find(sentence)) {
      const Ways ways = ways_to_pay(ManaCost((*found)[2]));
      if (ways.empty()) break;
      sentence.erase(sentence.find(found->front()), found->front().size());
      const KindSet finds = described((*found)[1], reading.deck);
      if (finds.none()) continue;
      if (uses.empty() || uses.back().kind != Use::Kind::cycling || uses.back().ways != ways)
        uses.push_back({.kind = Use::Kind::cycling, .name = reading.face.name, .ways = ways});
      uses.back().effect.searches |= finds;
    }
  }
}

void add_land(Reading& reading, SimCard& card) {
  LandFace land = read_land(reading);
  if (!card.land) {
    card.land = std::move(land);
  } else if (card.land->mana.size() == 1 && land.mana.size() == 1) {
    card.land->mana[0] |= land.mana[0];
    reading.note("it makes either face's colour, with no face chosen");
  } else {
    reading.note("the land on its back is left out");
  }
}

bool plays_either_face(const Card& card) {
  return card.layout == "split" || card.layout == "adventure" || card.layout == "omen" ||
         card.layout == "modal_dfc";
}

/// Notes what the second face does in play or from the graveyard.
void note_other_face(const Card& card, const SimDeck& deck, std::vector<std::string>& notes) {
  if (card.faces.size() < 2) return;
  const CardFace& second = card.faces[1];
  std::vector<std::string> about_second;
  Reading reading{second, deck, about_second};
  if (card.layout == "aftermath" || second.text.starts_with("Aftermath")) {
    notes.emplace_back("its aftermath half is left out");
  } else if (has_type(second, "Room")) {
    notes.emplace_back("only one door is unlocked");
  } else if (has_type(second, "Adventure")) {
    notes.emplace_back("it is used once, as the adventure or as the card itself");
  } else if (has_type(second, "Omen")) {
    notes.emplace_back("the omen is not shuffled back");
  } else if (!plays_either_face(card)) {
    note_left_out(reading);
    if (!about_second.empty() || has_type(second, "Land") || !second.mana_cost.empty())
      notes.emplace_back("mana and cards from its other face are left out");
  }
}

/// The ordinary cast first, then the other face's, the other uses, and as many more values of X as fit.
std::vector<Use> in_order(std::vector<std::vector<Use>> casts, const std::vector<Use>& others,
                          bool cheaper_first) {
  if (cheaper_first)
    std::ranges::stable_sort(casts, {}, [](const std::vector<Use>& uses) { return uses.front().value; });
  std::vector<Use> uses;
  uses.reserve(most_uses);
  for (const auto& face : casts) uses.push_back(face.front());
  uses.insert(uses.end(), others.begin(), others.end());
  for (std::size_t step = 1; step < most_uses; ++step) {
    for (const auto& face : casts) {
      if (step < face.size()) uses.push_back(face[step]);
    }
  }
  if (uses.size() > most_uses) uses.resize(most_uses);
  return uses;
}

}  // namespace

SimCard read_card(const DeckCard& entry, const SimDeck& deck) {
  SimCard card{.entry = entry};
  std::vector<std::vector<Use>> casts;
  std::vector<Use> others;
  for (const CardFace& face : entry.card.faces) {
    const bool front = &face == entry.card.faces.data();
    if (!front && (!plays_either_face(entry.card) || face.text.starts_with("Aftermath"))) break;
    Reading reading{face, deck, card.simplified};
    if (has_type(face, "Land")) {
      add_land(reading, card);
    } else if (!face.mana_cost.empty()) {
      casts.push_back(read_casts(reading));
    } else {
      reading.note("it has no mana cost, so it is never cast for one");
    }
    if (front) {
      read_face_down(reading, others);
      read_landcycling(reading, others);
    }
    note_left_out(reading);
  }
  if (!entry.card.known()) card.simplified.emplace_back("only its name is known, so it is never cast");
  note_other_face(entry.card, deck, card.simplified);
  card.uses = in_order(std::move(casts), others, entry.card.layout == "split");
  return card;
}

}  // namespace ninthpick::rules
