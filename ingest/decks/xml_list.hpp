// MTGO's .dek and Cockatrice's .cod files, which hold decks and cubes alike.
#pragma once

#include <string_view>

#include "ingest/decks/list_entry.hpp"

namespace ninthpick {

/// The text is in UTF-8, whatever it declares. Throws InputError.
void read_xml_list(std::string_view text, ListEntries& list);

}  // namespace ninthpick
