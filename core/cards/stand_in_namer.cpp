#include "core/cards/stand_in_namer.hpp"

#include <algorithm>

#include "core/cards/arena_card.hpp"

namespace ninthpick {

bool has_stand_ins(const Draft& draft) {
  const auto is_stand_in = [](const std::string& name) { return arena_id_in(name).has_value(); };
  const auto in_picks = [&](const PickList& picks) {
    return std::ranges::any_of(picks.all_cards(),
                               [&](NameId card) { return is_stand_in(draft.name_of(card)); });
  };
  const auto in_board = [&](const auto& board) {
    return std::ranges::any_of(board, is_stand_in, &DeckEntry::name);
  };
  return in_picks(draft.picks) || in_picks(draft.pending) ||
         std::ranges::any_of(draft.past.taken, is_stand_in) ||
         (draft.deck && (in_board(draft.deck->main) || in_board(draft.deck->sideboard)));
}

bool StandInNamer::name(Draft& draft, NameTable& names) {
  bool named = draft.deck && name(*draft.deck);
  for (PickList* list : {&draft.picks, &draft.pending}) {
    for (NameId& card : list->all_cards()) {
      if (!arena_id_in(names[card])) continue;
      std::string text = names[card];
      if (!name(text)) continue;
      card = names.intern(text);
      named = true;
    }
  }
  for (std::string& card : draft.past.taken) named = name(card) || named;
  std::ranges::sort(draft.past.taken);
  return named;
}

bool StandInNamer::name(Deck& deck) {
  const bool in_main = name(deck.main);
  return name(deck.sideboard) || in_main;
}

bool StandInNamer::name(std::string& card) {
  const auto id = arena_id_in(card);
  if (!id || cards_ == nullptr) return false;
  const auto [entry, is_new] = by_id_.try_emplace(*id);
  if (is_new) entry->second = cards_->find_by_arena_id(*id).value_or(Card{}).name;
  if (entry->second.empty()) return false;
  card = entry->second;
  return true;
}

/// As Arena's reader lists a board: by name, with the printings of one card as one entry.
bool StandInNamer::name(std::vector<DeckEntry>& board) {
  bool named = false;
  for (DeckEntry& entry : board) named = name(entry.name) || named;
  if (!named) return false;
  std::map<std::string, int> copies;
  for (const DeckEntry& entry : board) copies[entry.name] += entry.count;
  board.clear();
  for (const auto& [card, count] : copies) board.push_back({card, count});
  return true;
}

}  // namespace ninthpick
