// How many copies of each card one booster is expected to hold. A rare is passed less often than a common
// only because fewer are opened, and this is what corrects for it.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "ratings/counts/pick_counts.hpp"

namespace ninthpick {

/// From the best knowledge to the least.
enum class OddsSource : std::uint8_t {
  booster,   ///< The catalogue's booster sheets.
  observed,  ///< Each rarity's share of the unopened packs in the logs.
  uniform    ///< Every card alike.
};

[[nodiscard]] std::string_view to_string(OddsSource source);

struct CardOdds {
  double copies = 0;                ///< Averaged over the draft's boosters.
  Rarity rarity = Rarity::unknown;  ///< In the set that was drafted.
};

struct SetOdds {
  OddsSource source = OddsSource::booster;  ///< Where boosters differ in this, the least of them.
  std::vector<CardOdds> cards;              ///< By CardId, for every card of the index.
};

/// For drafts of boosters. The index gains the boosters' cards that no pack showed.
[[nodiscard]] SetOdds booster_draft_odds(const DraftSet& set, const PickCounts& counts, CardIndex& index);

/// For a cube, given the share of the drafts in which each card was in its list.
[[nodiscard]] SetOdds cube_odds(std::span<const double> shares, const PickCounts& counts,
                                const CardIndex& index);

}  // namespace ninthpick
