// Which printing of each card a deck holds. It is put first among the card's printings, where exports and
// pages look.
#pragma once

#include <string_view>

#include "core/cards/card_lookup.hpp"
#include "core/decks/resolved_deck.hpp"
#include "core/drafts/draft.hpp"

namespace ninthpick {

/// Puts the set's printings first, led by the one of that number, whose name the card takes. False if the
/// card has none there.
bool prefer_printing(Card& card, std::string_view set, std::string_view number = {});

/// Whether the printing renames the card just if the card goes by a printed name.
[[nodiscard]] bool has_shown_name(const Card& card, const Printing& printing);

/// The printings of the drafted sets, or of the bonus sheets in their boosters.
void prefer_drafted_printings(ResolvedDeck& deck, const DraftSet& set, const CardLookup& cards);

/// The set that has most of the main deck's cards, as a draft deck in a file has; unknown if none does.
[[nodiscard]] DraftSet home_set(const ResolvedDeck& deck);

}  // namespace ninthpick
