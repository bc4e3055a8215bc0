#include "reports/sets/study_json.hpp"

#include "reports/drafts/pick_json.hpp"

namespace ninthpick {
namespace {

Json frame_json(const StudyFrame& frame) {
  Json json;
  json["set"] = text_or_null(frame.set.name());
  json["drafts"] = frame.counted.drafts;
  json["picks"] = frame.counted.picks;
  add_origin(json, frame.counted.sources, frame.filters);
  json["caveat"] = "Intervals are 95%, and cover sampling error only.";
  return json;
}

void add_card(Json& json, const std::string& prefix, const StudyFrame& frame, CardSlot card,
              Language language) {
  json[prefix + "name"] = frame.cards[card].name_in(language);
  json[prefix + "name_en"] = frame.cards[card].name_in(Language::english);
  json[prefix + "colors"] = or_null(frame.colors_of(card));
}

Json series_json(const CardSeries& series) {
  Json points = Json::array();
  for (const PeriodRating& period : series.periods) {
    Json& point = points.emplace_back();
    add_estimate(point, "rating", period.rating, period.choices > 0);
    point["choices"] = period.choices;
  }
  return points;
}

}  // namespace

std::string trends_json(const Trends& trends, const StudyFrame& frame, Language language) {
  const Timeline& timeline = trends.timeline;
  Json json = frame_json(frame);
  json["undated_drafts"] = timeline.undated;
  json["outside_drafts"] = timeline.outside;
  json["guessed_dates"] = timeline.guessed;
  json["seed"] = trends.shuffling.seed;
  json["shuffles"] = trends.shuffling.shuffles;
  json["by"] = timeline.weekly ? "week" : "range";
  json["cards_tested"] = trends.series.size();
  json["changes_found"] = trends.changes.size();
  json["periods"] = json["changes"] = json["cards"] = Json::array();
  for (const Period& period : timeline.periods) {
    json["periods"].push_back({{"first_day", day_text(period.first)},
                               {"last_day", day_text(period.last)},
                               {"drafts", period.drafts}});
  }
  for (const CardChange& change : shown_changes(trends, frame)) {
    Json& row = json["changes"].emplace_back();
    add_card(row, "", frame, change.card, language);
    row["from"] = day_text(timeline.periods[change.first_after].first);
    row["before"] = change.before.rating.value;
    row["after"] = change.after.rating.value;
    add_estimate(row, "change", change.change);
    row["choices_before"] = change.before.choices;
    row["choices_after"] = change.after.choices;
    row["p_value"] = change.p_value;
  }
  for (const CardSeries& series : trends.series) {
    if (frame.card && series.card != *frame.card) continue;
    Json& row = json["cards"].emplace_back();
    add_card(row, "", frame, series.card, language);
    row["rating"] = series.rating;
    row["series"] = series_json(series);
  }
  return json_text(json);
}

std::string pairs_json(const CardPairs& found, const StudyFrame& frame, Language language) {
  Json json = frame_json(frame);
  json["card"] = frame.card ? Json(frame.cards[*frame.card].name_in(language)) : Json();
  json["pairs_tested"] = found.tested;
  json["pairs_found"] = found.pairs.size();
  json["inferred_colors"] = found.inferred_colors;
  json["cards_left_out"] = found.cards_left_out;
  json["pairs"] = Json::array();
  for (const CardPair& pair : shown_pairs(found, frame)) {
    Json& row = json["pairs"].emplace_back();
    row["kind"] = to_string(pair.kind);
    add_card(row, "", frame, pair.card, language);
    add_card(row, "partner_", frame, pair.partner, language);
    row["offers"] = pair.offers;
    row["taken"] = pair.taken;
    row["expected"] = pair.expected();
    add_estimate(row, "difference", pair.difference);
    row["q_value"] = pair.q_value;
  }
  return json_text(json);
}

}  // namespace ninthpick
