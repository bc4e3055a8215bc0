#include "reports/decks/exports_json.hpp"

#include "core/support/error.hpp"
#include "reports/decks/deck_export.hpp"

namespace ninthpick {

Json page_exports_json(const ResolvedDeck& deck) {
  Json json;
  const auto add = [&](const char* key, DeckFormat format, Language language) {
    const ExportedDeck exported = export_deck(deck, format, language);
    json[key] = {{"text", exported.text}, {"doubtful", !exported.warnings.empty()}};
  };
  add("mtgo", DeckFormat::mtgo, Language::english);
  add("arena", DeckFormat::arena, Language::english);
  add("arenaJa", DeckFormat::arena, Language::japanese);
  try {
    add("dek", DeckFormat::dek, Language::english);
  } catch (const Error&) {
    json["dek"] = nullptr;  // A card has no MTGO id, and the page says so.
  }
  return json;
}

}  // namespace ninthpick
