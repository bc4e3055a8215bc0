#include "core/cards/card_index.hpp"

#include <utility>

#include "core/cards/card_name.hpp"

namespace ninthpick {

CardIndex::CardIndex(const NameTable& names, const CardLookup& lookup)
    : names_(&names), lookup_(&lookup), by_name_id_(names.size(), unresolved) {}

CardId CardIndex::add(std::string_view name) {
  std::string folded = fold_name(name);
  if (const auto found = by_folded_name_.find(folded); found != by_folded_name_.end()) {
    Card& card = cards_[found->second];
    if (!card.known() && name < card.name) card.name = name;
    return found->second;
  }

  Card card = lookup_->find_or_bare(name);
  const auto [entry, is_new] = by_folded_name_.try_emplace(fold_name(card.name), static_cast<CardId>(size()));
  const CardId id = entry->second;
  if (is_new) cards_.push_back(std::move(card));
  by_folded_name_.try_emplace(std::move(folded), id);
  return id;
}

}  // namespace ninthpick
