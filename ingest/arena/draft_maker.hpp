// From Arena's ids to drafts and decks. A card that the catalogue lacks never costs a draft: Arena overwrites
// its log long before a new set's ids are published.
#pragma once

#include "core/card_lookup.hpp"
#include "ingest/arena/draft_tracker.hpp"
#include "ingest/draft_receiver.hpp"

namespace ninthpick::arena {

void make_drafts(const News& news, const std::string& path, const CardLookup& cards, DraftReceiver& receiver);

}  // namespace ninthpick::arena
