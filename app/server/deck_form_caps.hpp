// Which decks a server will work on for anybody. The caps are counts, so a deck is taken or refused alike on
// every machine; they are set so that the hardest deck taken costs a second or two of one core.
#pragma once

#include "reports/pages/site/lab_page.hpp"

namespace ninthpick::server {

/// The HTTP library refuses request lines over 8,192 bytes; the rest is left for a proxy's path and the
/// language.
inline constexpr LabLimits deck_form_limits{
    .deck_bytes = 5'000, .query_bytes = 7'800, .cards = 80, .games = 20'000};

/// Each throws an Error that says what to do instead.
void refuse_large_deck(const ResolvedDeck& deck);
void refuse_hard_check(const SimDeck& deck);
void refuse_hard_hand(const SimDeck& deck);

}  // namespace ninthpick::server
