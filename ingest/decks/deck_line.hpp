// One card's line, in any program's dialect: "4x Shock (m21) 159 *F* [Burn]", "SB: 4 [M21:159] Shock",
// "4 Shock+|M21|1", or a definition such as "5 Bear | {1}{G} | 2/2 #beast".
#pragma once

#include "ingest/decks/list_entry.hpp"
#include "ingest/input/text.hpp"

namespace ninthpick {

[[nodiscard]] bool is_comment(std::string_view trimmed);
/// Throws InputError.
[[nodiscard]] ListEntry read_deck_line(const Line& line, const std::string& path,
                                       ListKind kind = ListKind::deck);
/// Throws InputError unless the line's name could be a card's and its count a deck's.
void check_deck_line(const DeckLine& entry, const std::string& path);
/// Throws InputError if two lines of one name define different cards.
void check_same_definition(const DeckLine& first, const DeckLine& again, const std::string& path);

}  // namespace ninthpick
