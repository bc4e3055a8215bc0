// What a hand's or a comparison's result adds when it was judged by duels. This header is heavy: include it
// in source files only.
#pragma once

#include "reports/sim_report.hpp"
#include "sim/duel/win_chance.hpp"

namespace ninthpick {

/// The opponents, how much of each deck is modelled, and the terms.
void add_opposition_notes(Table& table, const duel::Opposition& opposition, std::span<const SimDeck> decks);
/// The fields of terms_json(); `field`, or null; and `opponent`, the mirror's deck, or null.
[[nodiscard]] Json opposition_json(const duel::Opposition& opposition, Language language);
/// For a deck's `modelled`.
[[nodiscard]] Json modelled_json(const SimDeck& deck, Language language);

/// A table's columns, and in duels those of add_coverage_columns() after them.
[[nodiscard]] std::vector<Column> with_modelled(std::vector<Column> columns, const duel::Opposition* duels);

/// Completes the rows of such a table that are about one deck.
class ModelledCells {
 public:
  ModelledCells(const SimDeck& deck, const duel::Opposition* duels);
  [[nodiscard]] std::vector<Cell> after(std::vector<Cell> row) const;

 private:
  std::vector<Cell> cells_;
};

}  // namespace ninthpick
