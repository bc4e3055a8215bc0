#include "tests/support/sim_decks.hpp"

#include "core/cards/memory_lookup.hpp"
#include "core/support/error.hpp"

namespace ninthpick::test {

Entry basic(int count, std::string_view name) {
  for (const Card& land : basic_lands()) {
    if (land.name == name) return {count, land.name, "", land.faces[0].type_line, land.faces[0].text, {}};
  }
  throw Error(std::string(name) + " is no basic land");
}

DeckCard deck_card(const Entry& entry) {
  const Colors colors = ManaCost(entry.cost).colors();
  const Card card{.name = entry.name,
                  .layout = "normal",
                  .mana_value = static_cast<double>(ManaCost(entry.cost).mana_value),
                  .colors = colors,
                  .color_identity = colors,
                  .faces = {{.name = entry.name,
                             .mana_cost = entry.cost,
                             .type_line = entry.type_line,
                             .text = entry.text,
                             .colors = colors}}};
  return {card, entry.count, entry.tags};
}

ResolvedDeck resolved_deck(const std::vector<Entry>& entries) {
  ResolvedDeck deck{.name = "test deck"};
  for (const Entry& entry : entries) {
    if (entry.count > 0) deck.main.push_back(deck_card(entry));
  }
  return deck;
}

SimDeck sim_deck(const std::vector<Entry>& entries) {
  return make_sim_deck(resolved_deck(entries));
}

SimDeck curve_deck(const std::vector<int>& spells, int lands) {
  std::vector<Entry> entries{basic(lands, "Plains")};
  for (std::size_t i = 0; i < spells.size(); ++i) {
    entries.push_back({.count = spells[i],
                       .name = std::to_string(i + 1) + "-drop",
                       .cost = i == 0 ? "{W}" : "{" + std::to_string(i) + "}{W}"});
  }
  return sim_deck(entries);
}

bool can_pay_any(std::span<const ManaKinds> sources, const Ways& ways) {
  return std::ranges::any_of(ways, [&](const Payment& way) { return can_pay(sources, way); });
}

CardKind kind_of(const SimDeck& deck, std::string_view name) {
  for (std::size_t kind = 0; kind < deck.cards.size(); ++kind) {
    if (deck.cards[kind].name() == name) return static_cast<CardKind>(kind);
  }
  throw Error(std::string(name) + " is not in the deck");
}

}  // namespace ninthpick::test
