// The one reader of every list of cards, a deck's or a cube's. It tells the format, whose own reader gives
// entries (xml_list, or sheet_rows and text_list); listed_names and boards then work alike on all.
#pragma once

#include <span>

#include "core/cards/card_lookup.hpp"
#include "core/decks/deck.hpp"
#include "ingest/decks/deck_file.hpp"
#include "ingest/input/byte_stream.hpp"

namespace ninthpick {

/// Names are given as written, but for those that only their set and number identify. `drafted` are names to
/// know beside the catalogue's. Throws InputError.
[[nodiscard]] DeckFile read_deck_file(ByteStream& file, const CardLookup& cards,
                                      std::span<const std::string> drafted = {});
/// The same of a list of any size, whose blank lines mean nothing and whose sideboard is left out.
[[nodiscard]] DeckFile read_cube_file(ByteStream& file, const CardLookup& cards);
/// With each name once.
[[nodiscard]] Deck names_and_counts(const DeckFile& file);

}  // namespace ninthpick
