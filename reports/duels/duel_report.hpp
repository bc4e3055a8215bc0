// The result of `deck duel`.
#pragma once

#include "reports/format/output_format.hpp"
#include "sim/duel/matches/field.hpp"
#include "sim/duel/terms.hpp"

namespace ninthpick {

/// What was played. It has either an opponent or a field.
struct DuelSetting {
  const duel::DuelDeck& deck;
  const duel::DuelDeck* opponent = nullptr;
  const duel::Field* field = nullptr;
  duel::Terms terms;
  std::uint64_t seed = 0;
  OutputStyle style;

  /// Whether the opponent has the same cards.
  [[nodiscard]] bool is_mirror() const;
  /// Empty unless the data of a deck or of the field is owed one.
  [[nodiscard]] std::string_view credit() const;
};

[[nodiscard]] std::string duel_report(const DuelSetting& setting, const RunResult<duel::MatchTotals>& result);

}  // namespace ninthpick
