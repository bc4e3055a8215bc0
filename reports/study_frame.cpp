#include "reports/study_frame.hpp"

#include "core/deck_colors.hpp"
#include "reports/rate_report.hpp"

namespace ninthpick {

std::string StudyFrame::set_name() const {
  return set.known() ? set.name() : "drafts of an unknown set";
}

std::string StudyFrame::counted_line() const {
  const SetTable table{.drafts = counted.drafts, .picks = counted.picks, .sources = counted.sources};
  return "Counted " + drafts_counted(table, {.draft_filters = filters}) + ".";
}

std::optional<std::string> StudyFrame::colors_of(CardSlot slot) const {
  return cards[slot].known() ? std::optional(deck_colors(cards[slot]).letters()) : std::nullopt;
}

Cell StudyFrame::colors_cell(CardSlot slot) const {
  const auto letters = colors_of(slot);
  return letters ? Cell::text(*letters).shown_as(letters->empty() ? "C" : *letters) : Cell();
}

}  // namespace ninthpick
