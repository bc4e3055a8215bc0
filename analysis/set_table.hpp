// A set's pick order. It is assembled here and nowhere else, so that every command and page shows the same
// figures.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/card_lookup.hpp"
#include "core/draft_source.hpp"
#include "ratings/card_odds.hpp"
#include "ratings/pick_counts.hpp"

namespace ninthpick {

struct CardRow {
  Card card;
  Rarity rarity = Rarity::unknown;  ///< In the set that was drafted.
  CardCounts counts;
  double expected_copies = 0;   ///< In one booster.
  std::optional<double> score;  ///< Nothing for a card that was never shown or that boosters do not hold.
  bool thin = false;            ///< There is no score, or it rests on too little.
};

struct ListSummary {
  std::string path;
  std::size_t never_seen = 0;  ///< Listed, but in no pack.
  std::size_t left_out = 0;    ///< In some pack, but not listed.
};

struct SetTable {
  DraftSet set;
  std::string title;  ///< The set's full name, where there is one set and the catalogue knows it.
  std::size_t drafts = 0;
  std::size_t picks = 0;
  std::vector<std::string> sources;  ///< Each Draft::source that was counted.
  OddsSource odds = OddsSource::uniform;
  bool has_catalogue = false;
  std::size_t unknown_cards = 0;    ///< Shown in the drafts, but not in the catalogue.
  std::size_t part_time_cards = 0;  ///< Of a cube: judged to have joined or left its list.
  std::optional<ListSummary> list;  ///< Set once the rows are limited to a list.
  std::vector<CardRow> rows;        ///< Best first; those without a score last.
};

/// Scans the drafts once. They are all of `set`.
[[nodiscard]] SetTable make_set_table(const DraftSet& set, const DraftSource& drafts,
                                      const CardLookup& cards);

}  // namespace ninthpick
