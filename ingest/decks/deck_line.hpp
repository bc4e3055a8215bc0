// One line of a deck list: "4x Shock (M21) 159 #removal", or "5 Bear | {1}{G} | 2/2".
#pragma once

#include "ingest/decks/deck_file.hpp"
#include "ingest/input/text.hpp"

namespace ninthpick {

[[nodiscard]] bool is_comment(std::string_view trimmed);
/// Throws InputError.
[[nodiscard]] DeckLine read_deck_line(const Line& line, const std::string& path);
/// Throws InputError unless the line's name could be a card's and its count a deck's.
void check_deck_line(const DeckLine& entry, const std::string& path);
/// Throws InputError if two lines of one name define different cards.
void check_same_definition(const DeckLine& first, const DeckLine& again, const std::string& path);

}  // namespace ninthpick
