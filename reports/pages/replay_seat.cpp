#include <algorithm>
#include <cmath>

#include "core/drafts/draft_shape.hpp"
#include "reports/decks/exports_json.hpp"
#include "reports/pages/replay_json.hpp"
#include "reports/pages/site/study_parts.hpp"

namespace ninthpick {
namespace {

using study_parts::percent;

Json places(const Draft& draft, Pack cards, int round, ShownCards& shown) {
  Json json = Json::array();
  for (const NameId card : cards) json.push_back(shown.place(draft.name_of(card), round));
  return json;
}

Json pick_json(const Draft& draft, const Pick& pick, const DraftNotes& notes, ShownCards& shown) {
  Json json{{"pack", pick.pack}, {"pick", pick.number}};
  json["cards"] = places(draft, pick.cards, pick.pack, shown);
  json["picked"] = places(draft, pick.taken, pick.pack, shown);
  put_known(json, "set", draft.set.booster(pick.pack));
  if (const auto note = notes.picks.find({pick.pack, pick.number}); note != notes.picks.end())
    json["note"] = note->second;
  return json;
}

/// `pick` is the first choice of its turn.
void add_crowd(Json& json, const DraftReview& review, const ReviewedPick& pick, ShownCards& shown) {
  for (const ReviewedCard& card : pick.cards) {
    const std::size_t place = shown.place(review.cards[card.card].name, pick.pack);
    Json entry{place, percent(card.crowd)};
    if (card.wheel) entry.push_back(percent(*card.wheel));
    json["crowd"].push_back(std::move(entry));
    if (card.late) json["late"].push_back(place);
  }
  if (!pick.open) return;
  // No reading of a table is certain, so none is rounded to 0 or 100.
  for (const double chance : *pick.open) json["open"].push_back(std::clamp(percent(chance), 1, 99));
  json["packsRead"] = pick.packs_read;
}

void add_review(Json& seat, const DraftReview& review, ShownCards& shown) {
  for (Json& pick : seat["picks"]) {
    const auto first = std::ranges::find(review.picks, std::pair<int, int>(pick["pack"], pick["pick"]),
                                         [](const ReviewedPick& p) { return std::pair(p.pack, p.number); });
    if (first != review.picks.end()) add_crowd(pick, review, *first, shown);
  }
  Json departures = Json::array();
  for (const std::size_t index : review.departures) {
    const ReviewedPick& pick = review.picks[index];
    const auto share = [&](const ReviewedCard& card) {
      return Json{shown.place(review.cards[card.card].name, pick.pack), percent(card.crowd)};
    };
    departures.push_back({{"pack", pick.pack},
                          {"pick", pick.number},
                          {"taken", share(*pick.taken_card())},
                          {"favorite", share(pick.cards.front())}});
  }
  seat["review"] = {{"choices", review.choices},
                    {"agreed", review.agreed},
                    {"expected", static_cast<int>(std::nearbyint(review.expected_agreed))},
                    {"unrated", review.unrated_cards},
                    {"luck", std::min(99, percent(1 - review.signal_share))},
                    {"departures", std::move(departures)}};
}

Json deck_json(const ReplayDeck& deck, ShownCards& shown) {
  const auto board = [&](const std::vector<DeckCard>& entries) {
    Json json = Json::array();
    for (const DeckCard& entry : entries) json.push_back({shown.place(entry.card), entry.count});
    return json;
  };
  Json json{{"suggested", deck.list.suggested}, {"games", deck.check.games}, {"seed", deck.check.seed}};
  json["main"] = board(deck.list.main);
  json["sideboard"] = board(deck.list.sideboard);
  for (const CurveStep& step : deck.check.curve) json["curve"].push_back({step.spells, step.creatures});
  for (const CheckedSeat& seat : deck.check.seats) {
    for (const auto& [key, figure] : {std::pair("mulligan", seat.mulligan_rate),
                                      std::pair("screw", seat.screw), std::pair("flood", seat.flood)})
      json["figures"][key].push_back({figure.p, figure.low, figure.high});
  }
  json["exports"] = page_exports_json(deck.list);
  return json;
}

}  // namespace

Json replay_seat_json(const Draft& draft, const SeatExtras& extras, const CardLookup& lookup,
                      const RatedCrowd* crowd, ShownCards& shown) {
  Json json{{"picks", Json::array()},
            {"lap", draft.lap},
            {"complete", is_complete(draft) && missing_picks(draft) == 0}};
  for (const PickList* list : {&draft.picks, &draft.pending}) {
    for (const Pick pick : *list) json["picks"].push_back(pick_json(draft, pick, extras.notes, shown));
  }
  put_known(json, "id", draft.id);
  put_known(json, "intro", extras.notes.intro);
  put_known(json, "deckNote", extras.notes.deck);
  if (draft.bot) json["bot"] = true;
  if (crowd != nullptr && !draft.picks.empty())
    add_review(json, review_draft(draft, crowd->crowd, lookup), shown);
  if (extras.deck) json["deck"] = deck_json(*extras.deck, shown);
  return json;
}

}  // namespace ninthpick
