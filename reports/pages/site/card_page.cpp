// The JSON written here is described by the types in web/card/data.js.
#include "reports/pages/site/card_page.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/support/text.hpp"
#include "reports/pages/site/paths.hpp"
#include "reports/pages/site/study_parts.hpp"

namespace ninthpick {
namespace {

using namespace study_parts;

constexpr std::size_t partners_of_a_kind = 6;
constexpr std::size_t neighbours_each_side = 3;

Json wheel_json(const CardStudy& card) {
  Json json = Json::array();
  for (const WheelAtPick& at : card.wheel) {
    json.push_back({{"pick", at.pick},
                    {"passed", at.passed},
                    {"returned", at.returned},
                    {"share", percent(at.share())},
                    {"low", percent(at.low())},
                    {"high", percent(at.high())},
                    {"modelled", percent(at.modelled)}});
  }
  return json;
}

/// Only the weeks in which somebody had to choose about the card.
Json history_json(const SetStudy& study, const CardStudy& card) {
  Json json = Json::array();
  for (std::size_t week = 0; week < card.history.size(); ++week) {
    const auto& [rating, choices] = card.history[week];
    if (choices == 0) continue;
    json.push_back({{"from", day_text(study.weeks[week].first)},
                    {"rating", hundredths(rating.value)},
                    {"low", hundredths(rating.low())},
                    {"high", hundredths(rating.high())},
                    {"packs", choices}});
  }
  return json;
}

Json neighbours_json(const SetTable& table, std::size_t row) {
  constexpr std::size_t count = 2 * neighbours_each_side + 1;
  const std::size_t end = std::min(table.rows.size(), std::max(count, row + neighbours_each_side + 1));
  Json json = Json::array();
  for (std::size_t other = end - std::min(end, count); other < end; ++other)
    json.push_back(brief_row_json(table, other));
  return json;
}

Json card_json(const SetStudy& study, std::size_t row) {
  const SetTable& table = study.rated.table;
  const CardCounts& counts = table.rows[row].counts;
  const CardStudy& card = study.cards[row];
  Json json{{"set", counted_json(study)},
            {"row", row_json(table, row)},
            {"seen", counts.seen},
            {"taken", counts.taken},
            {"couldWheel", counts.could_wheel},
            {"wheeled", counts.wheeled},
            {"wheel", wheel_json(card)},
            {"history", history_json(study, card)},
            {"neighbours", neighbours_json(table, row)},
            {"search", pair_search_json(card.partners)}};
  if (card.change) json["change"] = change_json(study, *card.change);
  for (const CardPair& pair : strongest(card.partners, partners_of_a_kind)) {
    Json entry = pair_json(pair);
    entry["partner"] = brief_row_json(table, study.rows[pair.partner].value_or(row));
    json["search"]["pairs"].push_back(std::move(entry));
  }
  return json;
}

std::string description_of(const SetTable& table, std::size_t row, Language language) {
  const bool japanese = language == Language::japanese;
  const auto& rating = table.rows[row].rating;
  if (!rating) return japanese ? "まだ評価がありません。" : "It has no rating yet.";
  const double value = hundredths(rating->estimate.value);
  const std::string figure = fmt::format("{}{:.2f} ±{:.2f}", value > 0 ? "+" : "", value,
                                         rating->estimate.high() - rating->estimate.value);
  const bool thin = table.rows[row].thin;
  if (japanese) {
    return fmt::format("{} のピック順位{}位、グレード {}、レーティング {}（ドラフト{}件{}）。", table.title,
                       row + 1, rating->standing.grade, figure, with_commas(table.drafts),
                       thin ? "、サンプル少" : "");
  }
  return fmt::format("Number {} in the pick order of {}: grade {}, rating {}, from {}{}.", row + 1,
                     table.title, rating->standing.grade, figure, count_of(table.drafts, "draft"),
                     thin ? " (a thin sample)" : "");
}

}  // namespace

std::string card_page(const SetStudy& study, std::size_t row, const SiteFrame& site) {
  const SetTable& table = study.rated.table;
  const Card& card = table.rows.at(row).card;
  Page page = blank_page(study, site);
  page.name = "card";
  page.title = card.name_in(site.language);
  page.json = page_json_text(card_json(study, row));
  page.description = description_of(table, row, site.language);
  page.image = image_of(table, row);
  page.path = site_paths::card_page(table.set.name(), card.name);
  page.trail = {{table.title, site_paths::set_page(table.set.name())}};
  return render_page(page);
}

}  // namespace ninthpick
