// The results of `deck league`: a round robin's matrix, and a deck against a field by colour pair.
#pragma once

#include "reports/duels/duel_report.hpp"
#include "sim/duel/matches/league.hpp"

namespace ninthpick {

struct LeagueSetting {
  std::span<const std::shared_ptr<const duel::DuelDeck>> decks;
  duel::Terms terms;
  duel::Band band;
  std::uint64_t seed = 0;
  OutputStyle style;
};

[[nodiscard]] std::string league_report(const LeagueSetting& setting,
                                        const RunResult<duel::LeagueTotals>& result);

/// The setting has a field.
[[nodiscard]] std::string field_report(const DuelSetting& setting, const duel::Band& band,
                                       const RunResult<duel::FieldTotals>& result);

}  // namespace ninthpick
