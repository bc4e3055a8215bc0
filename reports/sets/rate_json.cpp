#include "core/decks/deck_colors.hpp"
#include "reports/drafts/pick_json.hpp"
#include "reports/sets/rate_report.hpp"

namespace ninthpick {
namespace {

void add_rating(Json& json, const std::optional<RowRating>& known) {
  const RowRating rating = known.value_or(RowRating{});
  const auto set = [&](const char* field, Json value) { json[field] = known ? std::move(value) : Json(); };
  add_estimate(json, "rating", rating.estimate, known.has_value());
  set("grade", rating.standing.grade);
  set("rank_best", rating.standing.best_rank);
  set("rank_worst", rating.standing.worst_rank);
  set("choices", rating.choices);
}

void add_crowd(Json& json, const std::optional<RowRating::Crowd>& crowd) {
  json["crowd_rating"] = crowd ? Json(crowd->rating) : Json();
  add_estimate(json, "difference", crowd ? crowd->difference : Estimate{}, crowd.has_value());
}

Json card_json(const SetTable& table, const CardRow& row, Language language) {
  const Card& card = row.card;
  Json json;
  json["name"] = card.name_in(language);
  json["name_en"] = card.name_in(Language::english);
  json["mana_cost"] = card.has_rules() ? Json(card.mana_cost()) : Json();
  json["colors"] = card.known() ? Json(deck_colors(card).letters()) : Json();
  json["rarity"] = row.rarity == Rarity::unknown ? Json() : Json(to_string(row.rarity));
  json["times_passed"] = row.counts.times_passed;
  json["expected_copies"] = row.expected_copies;
  json["score"] = or_null(row.score);
  json["thin"] = row.thin;
  json["seen"] = row.counts.seen;
  json["alsa"] = or_null(row.counts.alsa());
  json["taken"] = row.counts.taken;
  json["ata"] = or_null(row.counts.ata());
  json["wheel_rate"] = or_null(row.counts.wheel_rate());
  add_rating(json, row.rating);
  if (table.crowd_drafts) add_crowd(json, row.rating ? row.rating->crowd : std::nullopt);
  return json;
}

}  // namespace

std::string rate_json(const SetTable& table, const RateView& view, Language language) {
  Json json;
  json["set"] = text_or_null(table.set.name());
  json["drafts"] = table.drafts;
  json["picks"] = table.picks;
  add_origin(json, table.sources, view.draft_filters);
  json["by"] = table.order == TableOrder::rating ? "rating" : "score";
  json["pair"] =
      table.pair ? Json{{"colors", table.pair->colors.letters()}, {"picks", table.pair->picks}} : Json();
  json["crowd_drafts"] = or_null(table.crowd_drafts);
  json["odds"] = to_string(table.odds);
  json["wheels"] = {{"lap", table.wheels.lap}, {"drafts_left_out", table.wheels.left_out}};
  json["list"] = nullptr;
  if (table.list) {
    json["list"] = {{"cards", table.rows.size()},
                    {"never_seen", table.list->never_seen},
                    {"left_out", table.list->left_out}};
  }
  Json& cards = json["cards"] = Json::array();
  for (const CardRow* row : filter_rows(table, view.cards).rows)
    cards.push_back(card_json(table, *row, language));
  return json_text(json);
}

}  // namespace ninthpick
