#include "reports/pages/site/study_parts.hpp"

#include <fmt/core.h>

#include <charconv>

#include "core/cards/card_facts.hpp"
#include "reports/format/credit.hpp"
#include "reports/pages/site/paths.hpp"
#include "reports/sets/pairs_report.hpp"

namespace ninthpick::study_parts {
namespace {

double as_printed(double value, int decimals) {
  const std::string text = fmt::format("{:.{}f}", value, decimals);
  double rounded = 0;
  std::from_chars(text.data(), text.data() + text.size(), rounded);
  return rounded == 0 ? 0 : rounded;
}

const Printing* printing_of(const SetTable& table, std::size_t row) {
  return table.rows[row].card.printing_in(table.set.boosters);
}

Json place_json(const SetTable& table, std::size_t row) {
  const CardRow& card = table.rows[row];
  Json json{{"path", site_paths::card_page(table.set.name(), card.card.name)}};
  if (card.thin) json["thin"] = true;
  if (!card.rating) return json;
  json["rank"] = row + 1;
  json["grade"] = card.rating->standing.grade;
  json["rating"] = hundredths(card.rating->estimate.value);
  json["low"] = hundredths(card.rating->estimate.low());
  json["high"] = hundredths(card.rating->estimate.high());
  return json;
}

}  // namespace

double hundredths(double value) {
  return as_printed(value, 2);
}

int percent(double share) {
  return static_cast<int>(as_printed(100 * share, 0));
}

Page blank_page(const SetStudy& study, const SiteFrame& site) {
  return {.language = site.language,
          .credits_17lands = !data_credit(study.rated.table.sources).empty(),
          .site = &site};
}

std::string image_of(const SetTable& table, std::size_t row) {
  const Printing* printing = printing_of(table, row);
  return printing != nullptr ? pictured(table.rows[row].card, *printing).scryfall_id : "";
}

Json counted_json(const SetStudy& study) {
  const SetTable& table = study.rated.table;
  const std::string name = table.set.name();
  Json json{
      {"name", name},
      {"title", table.title},
      {"cube", table.set.is_cube()},
      {"drafts", table.drafts},
      {"picks", table.picks},
      {"rated", std::ranges::count_if(table.rows, [](const CardRow& row) { return row.rating.has_value(); })},
      {"sources", table.sources},
      {"filters", study.rated.filters},
      {"lap", table.wheels.lap},
      {"otherLaps", table.wheels.left_out},
      {"undated", study.undated},
      {"guessed", study.guessed},
      {"weeks", study.weeks.size()},
      {"path", site_paths::set_page(name)}};
  if (study.dated) json["days"] = Json::array({day_text(study.dated->first), day_text(study.dated->last)});
  return json;
}

Json row_json(const SetTable& table, std::size_t row) {
  const CardRow& card = table.rows[row];
  Json json = place_json(table, row);
  json["card"] = page_card_json(card.card, printing_of(table, row));
  if (card.rarity != Rarity::unknown) json["card"]["rarity"] = to_string(card.rarity);
  if (card.rating) {
    json["margin"] = hundredths(card.rating->estimate.high() - card.rating->estimate.value);
    json["ranks"] = Json::array({card.rating->standing.best_rank, card.rating->standing.worst_rank});
    json["packs"] = card.rating->choices;
  }
  if (card.score) json["score"] = as_printed(*card.score, 1);
  if (const auto alsa = card.counts.alsa()) json["alsa"] = hundredths(*alsa);
  if (const auto ata = card.counts.ata()) json["ata"] = hundredths(*ata);
  if (const auto wheel = card.counts.wheel_rate()) json["wheel"] = percent(*wheel);
  return json;
}

Json brief_row_json(const SetTable& table, std::size_t row) {
  const Card& card = table.rows[row].card;
  Json brief{{"name", card.name_in(Language::english)}, {"faces", Json::array()}};
  if (card.printed_name.empty()) put_known(brief, "nameJa", card.name_ja);
  put_known(brief, "cost", card.mana_cost());
  put_known(brief, "image", image_of(table, row));
  Json json = place_json(table, row);
  json["card"] = std::move(brief);
  return json;
}

Json change_json(const SetStudy& study, const CardChange& change) {
  return {{"from", day_text(study.weeks[change.first_after].first)},
          {"before", hundredths(change.before.rating.value)},
          {"after", hundredths(change.after.rating.value)},
          {"change", hundredths(change.change.value)},
          {"low", hundredths(change.change.low())},
          {"high", hundredths(change.change.high())}};
}

Json pair_json(const CardPair& pair) {
  return {{"kind", to_string(pair.kind)},
          {"offers", pair.offers},
          {"taken", percent(pair.taken)},
          {"expected", percent(pair.expected())},
          {"points", percent(pair.difference.value)},
          {"low", percent(pair.difference.low())},
          {"high", percent(pair.difference.high())}};
}

Json pair_search_json(const CardPairs& found) {
  return {{"tested", found.tested},
          {"found", found.pairs.size()},
          {"inferred", found.inferred_colors},
          {"leftOut", found.cards_left_out},
          {"pairs", Json::array()}};
}

std::vector<CardPair> strongest(const CardPairs& found, std::size_t most) {
  return shown_pairs(found, {.top = most});
}

}  // namespace ninthpick::study_parts
