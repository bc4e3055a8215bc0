// Drafts sorted into weeks, or into ranges of days, with a count of those that fit in none.
#pragma once

#include "analysis/drafts/draft_records.hpp"
#include "ratings/trends/dated_draft.hpp"

namespace ninthpick {

/// Both ends are included; one that is missing is open.
struct DayRange {
  std::optional<Day> first;
  std::optional<Day> last;

  [[nodiscard]] bool holds(Day day) const { return day >= first.value_or(day) && day <= last.value_or(day); }
  /// "2024-09-24..2024-09-30"
  [[nodiscard]] std::string text() const;
};

struct Period {
  Day first;
  Day last;
  std::size_t drafts = 0;
};

struct Timeline {
  bool weekly = true;
  std::vector<Period> periods;  ///< Two or more, in order. None is without drafts.
  std::vector<DatedDraft> drafts;
  DraftsCounted counted;
  std::size_t undated = 0;
  std::size_t outside = 0;  ///< Dated, but in no range.
  std::size_t guessed = 0;  ///< Of those counted.
};

/// `ranges` are in order and apart; with none, the periods are weeks from Monday. Throws Error if there is
/// nothing to compare.
[[nodiscard]] Timeline make_timeline(std::span<const DraftFacts> records,
                                     std::span<const DayRange> ranges = {});

}  // namespace ninthpick
