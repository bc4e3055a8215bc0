#include "core/deck_colors.hpp"
#include "reports/credit.hpp"
#include "reports/json_text.hpp"
#include "reports/rate_report.hpp"

namespace ninthpick {
namespace {

Json card_json(const CardRow& row, Language language) {
  const Card& card = row.card;
  Json json;
  json["name"] = card.name_in(language);
  json["name_en"] = card.name;
  json["mana_cost"] = card.known() ? Json(card.mana_cost()) : Json();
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
  // The score is a count, and fits no model that could give these.
  for (const char* field : {"rating", "rating_low", "rating_high", "grade"}) json[field] = nullptr;
  return json;
}

}  // namespace

std::string rate_json(const SetTable& table, const RateView& view, Language language) {
  Json json;
  json["set"] = text_or_null(table.set.name());
  json["drafts"] = table.drafts;
  json["picks"] = table.picks;
  json["sources"] = table.sources;
  json["credit"] = text_or_null(data_credit(table.sources));
  json["filters"] = view.draft_filters;
  json["by"] = "score";
  json["odds"] = to_string(table.odds);
  json["list"] = nullptr;
  if (table.list) {
    json["list"] = {{"cards", table.rows.size()},
                    {"never_seen", table.list->never_seen},
                    {"left_out", table.list->left_out}};
  }
  Json& cards = json["cards"] = Json::array();
  for (const CardRow* row : filter_rows(table, view.cards)) cards.push_back(card_json(*row, language));
  return json_text(json);
}

}  // namespace ninthpick
