#include "reports/sets/study_frame.hpp"

#include "core/decks/deck_colors.hpp"
#include "reports/format/counted_words.hpp"
#include "reports/format/fields_json.hpp"

namespace ninthpick {

std::string StudyFrame::counted_line() const {
  return "Counted " + counted_words(counted.drafts, counted.picks, counted.sources) + narrowed_by(filters) +
         ".";
}

Json StudyFrame::head_json() const {
  Json json{{"set", text_or_null(set.name())}, {"drafts", counted.drafts}, {"picks", counted.picks}};
  add_origin(json, counted.sources, filters);
  json["caveat"] = "Intervals are 95%, and cover sampling error only.";
  return json;
}

Cell StudyFrame::colors_cell(CardSlot slot) const {
  if (slot >= cards.size() || !cards[slot].known()) return {};
  const std::string letters = deck_colors(cards[slot]).letters();
  return Cell::text(letters).shown_as(letters.empty() ? "C" : letters);
}

Fields StudyFrame::card_fields(CardSlot slot, Language language, const std::string& heading,
                               const std::string& prefix) const {
  const auto name = [&](Language in) {
    return slot < cards.size() ? Cell::text(cards[slot].name_in(in)) : Cell();
  };
  return {{prefix + "name", heading, name(language)},
          {prefix + "name_en", "", name(Language::english), in_json},
          {prefix + "colors", "", colors_cell(slot)}};
}

}  // namespace ninthpick
