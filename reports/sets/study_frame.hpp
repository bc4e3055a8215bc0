// What the reports of trends and pairs share: which drafts they are of, and how they name a card.
#pragma once

#include "analysis/drafts/draft_records.hpp"
#include "reports/format/fields.hpp"

namespace ninthpick {

struct StudyFrame : StudyScope {
  std::optional<std::size_t> top;  ///< The most rows of each kind.

  /// "Counted 27 drafts (1,215 picks) from MTGO logs."
  [[nodiscard]] std::string counted_line() const;
  /// The start of the document.
  [[nodiscard]] Json head_json() const;
  /// The card's colours as letters; unknown if the catalogue lacks it.
  [[nodiscard]] Cell colors_cell(CardSlot slot) const;
  /// `name`, `name_en` and `colors`, each after the prefix.
  [[nodiscard]] Fields card_fields(CardSlot slot, Language language, const std::string& heading = "",
                                   const std::string& prefix = "") const;
};

}  // namespace ninthpick
