// From a deck's lines to its cards.
#pragma once

#include "core/cards/card_lookup.hpp"
#include "core/decks/deck.hpp"
#include "core/decks/resolved_deck.hpp"
#include "ingest/decks/deck_file.hpp"

namespace ninthpick {

/// A definition or a tag holds for every line of that name, and a definition hides the catalogue's card.
/// Throws one Error that names every unknown card of the main deck, each with its line and the nearest name.
/// One in the sideboard is kept by name alone, with a warning. A card's first printing is the one that its
/// line names, else the one drafted.
[[nodiscard]] ResolvedDeck resolve_deck(const DeckFile& file, const CardLookup& cards,
                                        std::vector<Problem>& warnings);

/// A stored deck, which messages call `name`.
[[nodiscard]] DeckFile as_deck_file(const Deck& deck, std::string name, const DraftSet& drafted = {});

}  // namespace ninthpick
