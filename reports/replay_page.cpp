// The JSON written here is described by the types in web/shared/card.js and web/replay/steps.js.
#include "reports/replay_page.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "reports/card_json.hpp"
#include "reports/site/paths.hpp"

namespace ninthpick {
namespace {

/// Each printing that the page shows, once, in order of first sight.
class ShownCards {
 public:
  ShownCards(const Draft& draft, const CardLookup& lookup) : draft_(&draft), lookup_(&lookup) {}

  /// The places in json() of a round's cards.
  Json places(Pack cards, int round) {
    // A booster can hold a card of another set, which is most likely one of the other rounds'.
    std::vector<std::string> sets = draft_->set.boosters;
    if (!sets.empty()) sets.emplace(sets.begin(), draft_->set.booster(round));
    Json places = Json::array();
    for (const NameId name : cards) {
      const Card& card = resolve(name);
      const Printing* printing = card.printing_in(sets);
      const auto [entry, added] =
          places_.try_emplace({card.name, printing != nullptr ? printing->set : ""}, json_.size());
      if (added) json_.push_back(page_card_json(card, printing));
      places.push_back(entry->second);
    }
    return places;
  }

  [[nodiscard]] const Json& json() const { return json_; }

 private:
  const Card& resolve(NameId name) {
    const auto [entry, added] = cards_.try_emplace(name);
    const std::string& written = draft_->name_of(name);
    if (added) entry->second = lookup_->find(written).value_or(Card{.name = written});
    return entry->second;
  }

  const Draft* draft_;
  const CardLookup* lookup_;
  std::map<NameId, Card> cards_;
  std::map<std::pair<std::string, std::string>, std::size_t> places_;
  Json json_ = Json::array();
};

/// The cube's name, or those of the boosters' sets; empty when unknown.
std::string set_title(const DraftSet& set, const CardLookup& cards) {
  if (set.is_cube()) return set.cube;
  const std::vector<CardSet> known = cards.sets();
  std::vector<std::string> titles;
  for (const std::string& code : set.boosters) {
    const auto found = std::ranges::find(known, code, &CardSet::code);
    const std::string& title = found == known.end() || found->name.empty() ? code : found->name;
    if (std::ranges::find(titles, title) == titles.end()) titles.push_back(title);
  }
  return join(titles, " / ");
}

Json draft_json(const Draft& draft, const CardLookup& cards, const ReplayOptions& options) {
  ShownCards shown(draft, cards);
  Json json{{"picks", Json::array()}};
  for (const PickList* list : {&draft.picks, &draft.pending}) {
    for (const Pick pick : *list) {
      Json entry{{"pack", pick.pack}, {"pick", pick.number}};
      entry["cards"] = shown.places(pick.cards, pick.pack);
      entry["picked"] = shown.places(pick.taken, pick.pack);
      put_known(entry, "set", draft.set.booster(pick.pack));
      json["picks"].push_back(std::move(entry));
    }
  }
  json["cards"] = shown.json();
  put_known(json, "id", draft.id);
  put_known(json, "set", draft.set.name());
  put_known(json, "event", draft.event);
  put_known(json, "time", draft.time.value);
  if (draft.time.guessed) put_known(json, "otherTime", draft.time.other);
  if (options.names && !draft.players.empty()) {
    json["players"] = draft.players;
    if (draft.seat) json["seat"] = *draft.seat;
  }
  return json;
}

}  // namespace

std::string replay_page(const Draft& draft, const CardLookup& cards, const ReplayOptions& options) {
  const std::string title = set_title(draft.set, cards);
  Json json = draft_json(draft, cards, options);
  put_known(json, "title", title);
  return render_page({.name = "replay",
                      .title = title,
                      .json = page_json_text(json),
                      .language = options.language,
                      .credits_17lands = draft.source == sources::seventeen_lands,
                      .invented = options.invented,
                      .site = options.site,
                      .path = site_paths::replay(draft.id),
                      .trail = options.trail});
}

std::vector<std::string> unknown_cards(const Draft& draft, const CardLookup& cards) {
  std::set<std::string> names;
  for (const PickList* list : {&draft.picks, &draft.pending}) {
    for (const NameId card : list->all_cards()) names.insert(draft.name_of(card));
  }
  std::erase_if(names, [&](const std::string& name) {
    const auto card = cards.find(name);
    return card && card->known();
  });
  return {names.begin(), names.end()};
}

}  // namespace ninthpick
