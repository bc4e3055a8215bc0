#include "reports/decks/deck_check_json.hpp"

#include "core/support/text.hpp"
#include "reports/decks/deck_check_words.hpp"
#include "reports/decks/sim_report.hpp"

namespace ninthpick {
namespace {

Json spells_json(const SimDeck& deck, const DeckCheck& check, const CheckedSeat& seat, Language language) {
  Json spells = Json::array();
  for (std::size_t index = 0; index < check.spells.size(); ++index) {
    const CheckedSpell& spell = check.spells[index];
    const DeckCard& entry = deck.cards[spell.card].entry;
    const Castability& odds = seat.spells[index];
    Json row{{"name", entry.card.name_in(language)},
             {"face", text_or_null(checked_face(deck, spell, language))},
             {"mana_cost", cost_text(deck, spell)},
             {"copies", entry.count},
             {"turn", spell.turn},
             {"castable", json_of(odds.castable)},
             {"castable_given_lands", odds.given_lands ? json_of(*odds.given_lands) : Json(nullptr)},
             {"exact", odds.exact}};
    if (spell.use == 0) row["other_faces"] = Json::array();
    (spell.use == 0 ? spells : spells.back()["other_faces"]).push_back(std::move(row));
  }
  return spells;
}

Json card_json(const SimDeck& deck, std::optional<CardKind> card, Language language) {
  return card ? Json(deck.cards[*card].entry.card.name_in(language)) : Json(nullptr);
}

Json deck_findings_json(const SimDeck& deck, const DeckVerdict& verdict, Language language) {
  Json findings = Json::array();
  for (const DeckFinding& finding : verdict.findings) {
    findings.push_back({{"aspect", to_string(finding.aspect)},
                        {"weak", finding.weak()},
                        {"value", finding.value},
                        {"ordinary", finding.ordinary},
                        {"limit", finding.limit},
                        {"card", card_json(deck, finding.card, language)}});
  }
  return findings;
}

Json expectations_json(const SimDeck& deck, const DeckReview& review, Language language) {
  Json results = Json::array();
  for (const ExpectationResult& result : review.expectations) {
    results.push_back({{"expression", result.expression},
                       {"seat", to_string(result.order)},
                       {"card", card_json(deck, result.card, language)},
                       {"figure", result.figure ? figure_json(*result.figure, result.share) : Json(nullptr)},
                       {"met", result.met},
                       {"uncertain", result.uncertain}});
  }
  return results;
}

}  // namespace

Json checked_seat_json(const CheckedSeat& seat) {
  Json turns = Json::array();
  for (const TurnFigures& turn : seat.turns) turns.push_back(turn_json(turns.size() + 1, turn));
  return {{"mulligan_rate", json_of(seat.mulligan_rate)},
          {"screw", json_of(seat.screw)},
          {"flood", json_of(seat.flood)},
          {"curve_value", json_of(seat.curve_value)},
          {"turns", std::move(turns)}};
}

Json deck_check_json(const SimDeck& deck, const DeckReview& review, Language language) {
  const DeckCheck& check = review.check;
  Json json = deck_json(deck, language);
  json["seed"] = check.seed;
  json["games"] = check.games;
  json.update(deal_rules_json(check.rules.mulligan, check.rules.smoothing));
  json["casting"] = to_string(check.rules.casting);
  json["conclusion"] = join(verdict_lines(deck, review.verdict, language), "\n");
  json["findings"] = deck_findings_json(deck, review.verdict, language);
  json["expectations"] = expectations_json(deck, review, language);
  for (std::size_t value = 0; value < check.curve.size(); ++value) {
    json["curve"].push_back({{"mana_value", value},
                             {"spells", check.curve[value].spells},
                             {"creatures", check.curve[value].creatures}});
  }
  for (const PlayOrder order : both_orders) {
    Json seat = checked_seat_json(check.on(order));
    seat["spells"] = spells_json(deck, check, check.on(order), language);
    json[std::string(to_string(order))] = std::move(seat);
  }
  return json;
}

}  // namespace ninthpick
