#include "engine/drafts/attached_deck.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "core/cards/card_name.hpp"
#include "core/cards/memory_lookup.hpp"
#include "core/drafts/joining/card_keys.hpp"
#include "core/support/problem_kinds.hpp"
#include "core/support/text.hpp"
#include "ingest/decks/deck_reader.hpp"
#include "ingest/decks/listed_names.hpp"
#include "ingest/decks/resolve_deck.hpp"

namespace ninthpick {
namespace {

std::vector<std::string> names_seen_in(const Draft& draft) {
  const std::span<const NameId> seen = draft.picks.all_cards();
  const std::set<NameId> different(seen.begin(), seen.end());
  return draft.names_of(std::vector(different.begin(), different.end()));
}

/// With the deck commands' message, but for the sideboard too.
void refuse_unknown_names(const DeckFile& file, std::span<const std::string> seen, const CardLookup& cards) {
  std::set<std::string> drafted;
  for (const std::string& name : seen) drafted.insert(front_of_name(name));
  const auto is_doubtful = [&](const DeckLine& line) {
    if (drafted.contains(front_of_name(line.name)) || cards.find(line.name)) return false;
    return !cards.empty() || line.defined || format_fault(line.name);
  };
  DeckFile others{.path = file.path};
  for (const auto* board : {&file.main, &file.sideboard})
    std::ranges::copy_if(*board, std::back_inserter(others.main), is_doubtful);
  std::vector<Problem> stand_ins;
  std::ignore = resolve_deck(others, cards, stand_ins);
}

/// A slip in the ID or the file's name would otherwise go unseen.
void warn_of_foreign_deck(const Draft& draft, const Deck& deck, const CardLookup& cards, Listener& listener) {
  const auto key = [&](const std::string& name) {
    const auto card = cards.find(name);
    return fold_name(card ? card->name : name);
  };
  std::set<std::string> pool;
  for (const Pick pick : draft.picks) {
    for (const NameId card : pick.taken) pool.insert(key(draft.name_of(card)));
  }
  const MemoryLookup basics;
  std::size_t names = 0;
  std::size_t foreign = 0;
  for (const DeckEntry& entry : deck.main) {
    if (basics.find(entry.name)) continue;
    ++names;
    foreign += pool.contains(key(entry.name)) ? 0 : 1;
  }
  if (2 * foreign <= names) return;
  listener.warn({.reason = fmt::format("the draft did not take {} of the deck's {}; check the ID", foreign,
                                       count_of(names, "different card")),
                 .kind = kinds::foreign_deck});
}

}  // namespace

Deck deck_to_attach(const std::string& path, const Draft& draft, const CardLookup& cards,
                    Listener& listener) {
  const std::vector<std::string> seen = names_seen_in(draft);
  const DeckFile file = read_deck_file(*open_file(path), cards, seen);
  refuse_unknown_names(file, seen, cards);
  for (const Problem& warning : file.warnings) listener.warn(warning);
  if (std::ranges::any_of(file.main, [](const DeckLine& line) { return line.defined || !line.tags.empty(); }))
    listener.warn({.reason = "a draft keeps its deck's names and counts, not tags or definitions",
                   .kind = kinds::definitions_dropped});
  Deck deck = names_and_counts(file);
  warn_of_foreign_deck(draft, deck, cards, listener);
  return deck;
}

}  // namespace ninthpick
