// From names as they were written to cards. A NameTable may hold every name in a database, so a name is
// resolved only when a pick first shows it; after that it costs one array access.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <limits>
#include <string_view>
#include <vector>

#include "core/cards/card_lookup.hpp"
#include "core/drafts/name_table.hpp"
#include "core/support/text.hpp"

namespace ninthpick {

/// A card's place in one CardIndex: from 0, in the order in which the cards were first asked for. A scan of
/// a DraftSource therefore numbers them alike however the names were numbered.
using CardId = std::uint32_t;

/// Two spellings of one card have one CardId, with or without a catalogue. For one thread at a time.
class CardIndex {
 public:
  /// Both must outlive the index, and `names` must not grow.
  CardIndex(const NameTable& names, const CardLookup& lookup);

  [[nodiscard]] CardId id_of(NameId name) {
    CardId& id = by_name_id_[name];
    if (id == unresolved) id = add((*names_)[name]);
    return id;
  }

  /// The card of that name, which no pick need have shown.
  CardId add(std::string_view name);

  /// A card that the catalogue lacks has only a name: of its spellings so far, the one that sorts first.
  [[nodiscard]] const Card& operator[](CardId id) const { return cards_[id]; }
  [[nodiscard]] std::size_t size() const { return cards_.size(); }
  /// No CardId that id_of gives will reach this, unless `add` is called first.
  [[nodiscard]] std::size_t id_limit() const { return size() + by_name_id_.size(); }
  [[nodiscard]] const CardLookup& lookup() const { return *lookup_; }

 private:
  static constexpr CardId unresolved = std::numeric_limits<CardId>::max();

  const NameTable* names_;
  const CardLookup* lookup_;
  std::vector<CardId> by_name_id_;
  StringMap<CardId> by_folded_name_;
  std::deque<Card> cards_;  // A deque, so that references outlive later additions.
};

}  // namespace ninthpick
