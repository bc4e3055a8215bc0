// Lists of a card a line, under headings: MTGO's, Arena's, Forge's, XMage's and Draftmancer's, the deck
// sites' exports, and whatever people type.
#pragma once

#include <span>

#include "ingest/decks/list_entry.hpp"

namespace ninthpick {

/// A line of text, or a spreadsheet's row written as one.
struct ListRow {
  std::string text;  ///< Trimmed.
  std::size_t line = 0;
  Zone zone = Zone::unstated;  ///< What a column says.
  std::string set;             ///< Likewise.
};

/// Throws InputError.
void read_text_list(std::span<const ListRow> rows, ListEntries& list);

}  // namespace ninthpick
