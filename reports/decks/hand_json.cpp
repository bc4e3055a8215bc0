#include "reports/decks/hand_json.hpp"

#include "reports/decks/judged_decks.hpp"

namespace ninthpick {
namespace {

Json hand_model_json(const SimDeck& deck, const HandModelTraits& model, Language language) {
  const JudgedDecks judged{{&deck, 1}, model.duels.get(), language};
  Json json = judged.deck_json_of(deck);
  json["model"] = model.name;
  json.update(deal_rules_json(model.mulligan, model.smoothing));
  json.update(judged.model_json());
  return json;
}

void add_verdict(Json& json, const HandVerdict& verdict) {
  json["keep"] = verdict.keep.value;
  json["mulligan"] = verdict.mulligan.value;
  json["threshold"] = verdict.threshold.value;
  json["verdict"] = verdict_word(verdict);
  json["too_close"] = verdict.too_close();
  json["margin"] = json_of(verdict.margin);
  json["intervals"]["keep"] = json_of(verdict.keep);
  json["intervals"]["mulligan"] = json_of(verdict.mulligan);
  json["intervals"]["threshold"] = json_of(verdict.threshold);
}

Json hand_turns_json(std::span<const HandTurn> turns) {
  Json list = Json::array();
  for (const HandTurn& turn : turns) {
    Json json = turn_json(list.size() + 1, turn);
    json["lands"] = json_of(turn.lands);
    json["value"] = json_of(turn.score);
    list.push_back(std::move(json));
  }
  return list;
}

}  // namespace

std::string_view verdict_word(const HandVerdict& verdict) {
  return verdict.keeps() ? "keep" : "mulligan";
}

std::vector<std::string> card_names(const SimDeck& deck, std::span<const CardKind> cards, Language language) {
  std::vector<std::string> names;
  for (const CardKind card : cards) names.push_back(deck.cards[card].entry.card.name_in(language));
  return names;
}

Json hand_advice_json(const SimDeck& deck, const HandAdvice& advice, Language language) {
  Json json = hand_model_json(deck, advice.model, language);
  json["seed"] = advice.seed;
  json["games"] = advice.games;
  json["hand"] = card_names(deck, advice.question.cards, language);
  json["seat"] = to_string(advice.question.order);
  json["mulligans"] = advice.question.mulligans;
  add_verdict(json, advice.verdict);
  json["bottom"] = card_names(deck, advice.bottom, language);
  json["next_best"] = Json::array();
  for (const OtherBottom& other : advice.next_best) {
    Json choice;
    choice["bottom"] = card_names(deck, other.cards, language);
    choice["behind"] = json_of(other.behind);
    json["next_best"].push_back(std::move(choice));
  }
  json["keep_turns"] = hand_turns_json(advice.keep_turns);
  json["mulligan_turns"] = hand_turns_json(advice.mulligan_turns);
  return json;
}

Json mulligan_chart_json(const SimDeck& deck, const MulliganChart& chart, Language language) {
  Json json = hand_model_json(deck, chart.model, language);
  json["seed"] = chart.seed;
  json["games"] = chart.games;
  for (const ChartColumn& column : chart.columns) {
    Json& hands = json[std::string(to_string(column.order))]["hands"];
    for (const ChartRow& row : column.rows) {
      Json hand;
      hand["mulligans"] = column.mulligans;
      hand["lands"] = row.lands;
      hand["chance"] = row.chance;
      add_verdict(hand, row.verdict);
      hand["kept"] = row.kept ? json_of(*row.kept) : Json(nullptr);
      hands.push_back(std::move(hand));
    }
  }
  return json;
}

}  // namespace ninthpick
