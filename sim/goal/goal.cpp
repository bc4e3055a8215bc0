#include "sim/goal/goal.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/cards/card_name.hpp"
#include "core/support/error.hpp"
#include "core/support/pointing_at.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

bool met(const Condition& condition, const Goal::Counts& counts) {
  if (condition.kind == Condition::Kind::range)
    return counts[condition.measure] >= condition.least && counts[condition.measure] <= condition.most;
  const bool decisive = condition.kind == Condition::Kind::any;
  for (const Condition& part : condition.parts) {
    if (met(part, counts) == decisive) return decisive;
  }
  return !decisive;
}

/// Every selector that matches something, without quotes or "#".
struct Vocabulary {
  std::vector<std::string> names;
  std::vector<std::string> tags;
  std::vector<std::string> types;

  explicit Vocabulary(std::span<const SimDeck> decks) {
    for (const SimDeck& deck : decks) {
      for (const SimCard& card : deck.cards) add(card.entry);
    }
    std::ranges::sort(tags);
    tags.erase(std::unique(tags.begin(), tags.end()), tags.end());
  }

  void add(const DeckCard& entry) {
    names.push_back(entry.card.name);
    if (!entry.card.name_ja.empty()) names.push_back(entry.card.name_ja);
    if (!entry.card.printed_name.empty()) names.push_back(entry.card.printed_name);
    tags.insert(tags.end(), entry.tags.begin(), entry.tags.end());
    for (const CardFace& face : entry.card.faces) {
      for (const std::string_view word : split(face.type_line, ' ')) {
        if (!word.empty() && word != "—") types.push_back(to_lower(word));
      }
    }
  }
};

std::string remedy_for(std::string_view selector, const Vocabulary& known) {
  const char mark = selector.front();
  if (mark == '#' || mark == '"') selector.remove_prefix(1);
  if (mark == '"') selector.remove_suffix(1);
  const auto name = nearest_name(selector, known.names);
  const auto tag = nearest_name(selector, known.tags);
  const auto type = nearest_name(selector, known.types);
  if (name && (mark == '"' || (!tag && !type))) return fmt::format("did you mean \"{}\"?", *name);
  if (tag && (mark == '#' || !type)) return fmt::format("did you mean #{}?", *tag);
  if (type) return fmt::format("did you mean {}?", *type);
  if (mark == '"') return "give a card's whole name";
  if (mark != '#') return "a bare word is a type, and a card's name goes in quotes";
  if (known.tags.empty()) return "tag a card at the end of its line in the deck file: 2 Shock #removal";
  return "the tags are #" + join(known.tags, ", #");
}

}  // namespace

bool Goal::holds(const Counts& counts) const {
  return met(condition, counts);
}

void Goal::check_selectors(std::span<const SimDeck> decks) const {
  for (const Measure& measure : measures) {
    const auto has_it = [&](const SimDeck& deck) { return deck.matching(measure.selector).any(); };
    if (measure.selector.empty() || std::ranges::any_of(decks, has_it)) continue;
    throw Error(pointing_at(text, measure.offset,
                            fmt::format("no card in {} matches {}; {}",
                                        decks.size() == 1 ? decks.front().name : "any of the decks",
                                        measure.selector, remedy_for(measure.selector, Vocabulary(decks)))));
  }
}

void Goal::check_for_opening_hand() const {
  const auto cast = std::ranges::find(measures, Measure::Kind::cast, &Measure::kind);
  if (cast == measures.end()) return;
  throw UsageError(pointing_at(text, cast->offset, "nothing has been cast from an opening hand; use hand()"));
}

KindSet cards_of(const Measure& measure, const SimDeck& deck) {
  if (!measure.selector.empty()) return deck.matching(measure.selector);
  KindSet cards;
  for (std::size_t kind = 0; kind < deck.cards.size(); ++kind) {
    const auto& land = deck.cards[kind].land;
    cards[kind] =
        land && (measure.kind == Measure::Kind::lands || (deck.mana_from(*land) & measure.mana) != 0);
  }
  return cards;
}

}  // namespace ninthpick
