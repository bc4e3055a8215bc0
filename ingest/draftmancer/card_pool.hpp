// A log's `carddata`: what the ids in its packs and decks stand for.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/cards/card.hpp"
#include "core/drafts/name_table.hpp"
#include "core/support/text.hpp"
#include "ingest/input/json_input.hpp"

namespace ninthpick::draftmancer {

struct PoolCard {
  NameId name = 0;
  std::string set;  ///< In capitals; empty for a card that someone made up.
};

class CardPool {
 public:
  /// An entry without a name is left out. Throws Error, with the cause alone, at a name that no card can
  /// have.
  explicit CardPool(const JsonValue& carddata);

  /// Null unless `id` is one of the pool's.
  [[nodiscard]] const PoolCard* find(const JsonValue& id) const;
  [[nodiscard]] const std::shared_ptr<NameTable>& names() const { return names_; }
  /// The cards of which the log gives more than the name. It gives no rules text, power or toughness.
  [[nodiscard]] const std::vector<Card>& described() const { return described_; }

 private:
  StringMap<PoolCard> by_id_;
  std::shared_ptr<NameTable> names_ = std::make_shared<NameTable>();
  std::vector<Card> described_;
};

}  // namespace ninthpick::draftmancer
