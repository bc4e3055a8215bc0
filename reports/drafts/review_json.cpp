#include "reports/drafts/pick_json.hpp"
#include "reports/drafts/review_report.hpp"

namespace ninthpick {
namespace {

Json pick_json(const DraftReview& review, const ReviewedPick& pick, Language language) {
  Json json{{"pack", pick.pack}, {"pick", pick.number}, {"card", review.cards[pick.taken].name_in(language)}};
  json["crowd"] = pick.taken_card() != nullptr ? Json(pick.taken_card()->crowd) : Json();
  Json& cards = json["cards"] = Json::array();
  for (const ReviewedCard& card : pick.cards) {
    cards.push_back({{"name", review.cards[card.card].name_in(language)},
                     {"name_en", review.cards[card.card].name_in(Language::english)},
                     {"copies", card.copies},
                     {"chosen", card.card == pick.taken},
                     {"crowd", card.crowd},
                     {"rating", or_null(card.rating)},
                     {"wheel", or_null(card.wheel)},
                     {"wheeled", or_null(card.wheeled)},
                     {"late", card.late}});
  }
  json["open"] = nullptr;
  for (std::size_t color = 0; pick.open && color < color_letters.size(); ++color)
    json["open"][std::string(1, color_letters[color])] = (*pick.open)[color];
  json["packs_read"] = pick.packs_read;
  return json;
}

}  // namespace

std::string review_json(const DraftReview& review, const ReviewView& view, Language language) {
  Json json;
  json["id"] = review.id;
  json["set"] = text_or_null(review.set.name());
  json["crowd_drafts"] = view.crowd_drafts;
  add_origin(json, view.sources, view.draft_filters);
  json["choices"] = review.choices;
  json["agreed"] = review.agreed;
  json["expected_agreed"] = review.expected_agreed;
  json["unrated_cards"] = review.unrated_cards;
  json["signal_share"] =
      !review.picks.empty() && review.picks.front().open ? Json(review.signal_share) : Json();
  json["departures"] = Json::array();
  for (const std::size_t place : review.departures) {
    const ReviewedPick& pick = review.picks[place];
    json["departures"].push_back({{"pack", pick.pack},
                                  {"pick", pick.number},
                                  {"card", review.cards[pick.taken].name_in(language)},
                                  {"crowd", pick.taken_card()->crowd},
                                  {"favorite", review.cards[pick.cards.front().card].name_in(language)},
                                  {"favorite_crowd", pick.cards.front().crowd}});
  }
  json["picks"] = Json::array();
  for (const ReviewedPick& pick : review.picks) {
    if (view.shows(pick)) json["picks"].push_back(pick_json(review, pick, language));
  }
  return json_text(json);
}

}  // namespace ninthpick
