#include "reports/sets/study_frame.hpp"

#include "core/decks/deck_colors.hpp"
#include "reports/format/counted_words.hpp"

namespace ninthpick {

std::string StudyFrame::counted_line() const {
  return "Counted " + counted_words(counted.drafts, counted.picks, counted.sources) + narrowed_by(filters) +
         ".";
}

std::optional<std::string> StudyFrame::colors_of(CardSlot slot) const {
  return cards[slot].known() ? std::optional(deck_colors(cards[slot]).letters()) : std::nullopt;
}

Cell StudyFrame::colors_cell(CardSlot slot) const {
  const auto letters = colors_of(slot);
  return letters ? Cell::text(*letters).shown_as(letters->empty() ? "C" : *letters) : Cell();
}

}  // namespace ninthpick
