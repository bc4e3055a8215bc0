// A deck in the shapes that MTGO and Arena import, each with its own way of naming cards.
#pragma once

#include <cstdint>

#include "core/decks/resolved_deck.hpp"
#include "reports/format/fields.hpp"

namespace ninthpick {

enum class DeckFormat : std::uint8_t { mtgo, dek, arena };

struct ExportedDeck {
  std::string text;
  std::vector<std::string> warnings;  ///< About cards that the client may refuse.
};

/// MTGO reads English alone. Throws Error if a .dek would lack a card's MTGO id, since that can crash MTGO.
[[nodiscard]] ExportedDeck export_deck(const ResolvedDeck& deck, DeckFormat format, Language language);
/// Its text in each format, or null where it cannot be written in one; web/shared/deck-export.js has the
/// types.
[[nodiscard]] Json page_exports_json(const ResolvedDeck& deck);

}  // namespace ninthpick
