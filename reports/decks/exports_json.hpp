// A deck as pages offer it for export; web/shared/deck-export.js has the types. This header is heavy: include
// it in source files only.
#pragma once

#include "core/decks/resolved_deck.hpp"
#include "reports/format/json_text.hpp"

namespace ninthpick {

/// Its text in each client's format, or null where it cannot be written in one.
[[nodiscard]] Json page_exports_json(const ResolvedDeck& deck);

}  // namespace ninthpick
