#include "reports/pages/site/lab_page.hpp"

#include "reports/cards/card_json.hpp"
#include "reports/decks/hand_report.hpp"
#include "reports/pages/deck_page.hpp"
#include "reports/pages/page.hpp"
#include "reports/pages/site/paths.hpp"

namespace ninthpick {
namespace {

Json problems_json(std::span<const Problem> problems) {
  Json list = Json::array();
  for (const Problem& problem : problems)
    list.push_back({{"line", problem.line},
                    {"reason", problem.reason},
                    {"kind", problem.kind.name},
                    {"details", problem.details}});
  return list;
}

Json form_json(const LabView& view) {
  const LabFields& fields = view.fields;
  return {{"fields",
           {{"deck", fields.deck},
            {"seed", fields.seed},
            {"games", fields.games},
            {"smoothing", fields.smoothing},
            {"hand", fields.hand},
            {"seat", fields.seat},
            {"mulligans", fields.mulligans}}},
          {"limits",
           {{"deckBytes", view.limits.deck_bytes},
            {"queryBytes", view.limits.query_bytes},
            {"cards", view.limits.cards},
            {"games", view.limits.games}}},
          {"problems", problems_json(view.problems)},
          {"warnings", problems_json(view.warnings)}};
}

}  // namespace

std::string lab_page(const SiteFrame& site, const LabView& view) {
  const bool japanese = site.language == Language::japanese;
  // A canonical address without the query would lead every shared link to the empty form.
  SiteFrame frame = site;
  if (!view.fields.deck.empty()) frame.base_url.clear();
  Page page{.name = "lab",
            .title = japanese ? "デッキ診断" : "Deck lab",
            .language = site.language,
            .description = japanese ? "デッキのマナとカーブを診断し、初手をキープすべきか調べます。"
                                    : "Check a deck's mana and curve, and whether to keep a hand.",
            .site = &frame,
            .path = std::string(site_paths::deck_form)};
  Json json = form_json(view);
  if (view.result) {
    const auto& [deck, sideboard, review, advice] = *view.result;
    json["check"] = deck_page_json(deck, review, sideboard);
    if (advice) json["advice"] = hand_advice_json(deck, *advice, Language::english);
    page.description = deck_preview_text(deck, review, site.language);
    page.image = deck_preview_image(deck);
  }
  page.json = page_json_text(json);
  return render_page(page);
}

}  // namespace ninthpick
