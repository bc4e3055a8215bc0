#include "analysis/sets/table_list.hpp"

#include <algorithm>
#include <set>

#include "core/cards/card_facts.hpp"
#include "core/cards/card_name.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

/// Without a catalogue, this is what "Front" and "Front // Back" have in common.
std::string front_of(std::string_view name) {
  std::string folded = fold_name(name);
  folded.resize(std::min(folded.size(), folded.find('/')));
  return folded;
}

/// A card that the catalogue knows goes by its whole name, since one card's face may be another's name.
std::string key_of(const Card& card) {
  return card.known() ? fold_name(card.name) : front_of(card.name);
}

}  // namespace

std::vector<ListedCard> limit_to_list(SetTable& table, const CardList& list, const CardLookup& cards) {
  std::set<std::string> in_table;
  for (const CardRow& row : table.rows) in_table.insert(key_of(row.card));

  std::set<std::string> listed;
  std::vector<CardRow> unseen;
  std::vector<ListedCard> unknown;
  for (const ListedCard& entry : list.cards) {
    Card card = cards.find_or_bare(entry.name);
    const std::string key = key_of(card);
    if (!listed.insert(key).second || in_table.contains(key)) continue;
    if (!card.known()) unknown.push_back(entry);
    const Rarity rarity = rarity_in(card, table.set.boosters);
    unseen.push_back(
        {.card = as_printed_in(std::move(card), table.set.boosters), .rarity = rarity, .thin = true});
  }

  ListSummary summary{.path = list.path};
  std::erase_if(table.rows, [&](const CardRow& row) {
    const bool leave = !listed.contains(key_of(row.card));
    summary.left_out += leave && row.counts.shown() ? 1 : 0;
    return leave;
  });
  table.unknown_cards = static_cast<std::size_t>(
      std::ranges::count_if(table.rows, [](const CardRow& row) { return !row.card.known(); }));
  std::ranges::sort(unseen, {}, [](const CardRow& row) { return std::string_view(row.card.name); });
  std::ranges::move(unseen, std::back_inserter(table.rows));
  summary.never_seen = static_cast<std::size_t>(
      std::ranges::count_if(table.rows, [](const CardRow& row) { return !row.counts.shown(); }));
  table.list = std::move(summary);
  return unknown;
}

}  // namespace ninthpick
