// A set's field, from the decks of the database's drafts.
#pragma once

#include <span>

#include "engine/workspace.hpp"
#include "sim/duel/matches/field.hpp"

namespace ninthpick {

/// Enough to give each pair of colours its share to a few points, and few enough to build in a second or so.
inline constexpr std::size_t most_field_decks = 300;

/// The decks (engine/decks/draft_deck.hpp) are those of the first finished drafts by ID, which is a random
/// sample, and always the same one. The drafts of the decks named in `tested` (by SimDeck::name) are left
/// out. MulliganRule::best would take minutes to work out for them all, so under it they go by their lands.
/// Throws Error if there are none.
[[nodiscard]] duel::Field load_field(Workspace& workspace, const std::string& set,
                                     const duel::DealRules& rules, unsigned threads,
                                     std::span<const std::string> tested = {});

}  // namespace ninthpick
