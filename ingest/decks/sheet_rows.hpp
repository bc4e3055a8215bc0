// A list's text as rows that read_text_list takes. Where a spreadsheet or a CSV export wrote it, each row's
// count and name become a line such as "2 Shock"; other text stays as it is.
#pragma once

#include <string_view>

#include "core/cards/card_lookup.hpp"
#include "ingest/decks/text_list.hpp"

namespace ninthpick {

/// Adds to the list's warnings, not to its entries. Throws InputError.
[[nodiscard]] std::vector<ListRow> rows_of_list(std::string_view text, const CardLookup& cards,
                                                ListEntries& list);

}  // namespace ninthpick
