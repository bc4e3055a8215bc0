// Drafts as choices, with what else trends and pairs need of each: its day, its pod, and enough to say what
// was counted.
#pragma once

#include <optional>

#include "core/support/day.hpp"
#include "ratings/choices/choices.hpp"

namespace ninthpick {

struct DraftRecord {
  std::optional<Day> day;
  bool guessed = false;  ///< Its day and month might be the other way round.
  std::string source;
  std::string pod;
  std::string contributor;
  std::size_t picks = 0;  ///< From known packs.
};

/// Adds the drafts to `choices`, which has none yet, and returns a record for each.
[[nodiscard]] std::vector<DraftRecord> read_choices(Choices& choices, const DraftSource& drafts,
                                                    const CardLookup& cards);

struct DraftsCounted {
  std::size_t drafts = 0;
  std::size_t picks = 0;
  std::vector<std::string> sources;  ///< Sorted.

  void add(const DraftRecord& record);
};

/// Which drafts and cards a study is of.
struct StudyScope {
  DraftSet set;
  DraftsCounted counted;
  std::vector<std::string> filters;  ///< What narrowed the set's drafts, each in a few words.
  std::vector<Card> cards;           ///< By CardSlot.
  std::optional<CardSlot> card;      ///< The one card asked about.
};

}  // namespace ninthpick
