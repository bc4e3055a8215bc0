// The deck that ninthpick would build from a draft: its pool valued, and handed to the builder.
#pragma once

#include "core/cards/card_lookup.hpp"
#include "core/drafts/draft.hpp"
#include "core/support/error.hpp"
#include "sim/build/deck_builder.hpp"

namespace ninthpick {

class PickModel;

struct SuggestedDeck {
  std::string id;
  std::string set;
  ResolvedDeck deck;
  ColorChoice choice;
  std::vector<ColorChoice> runners_up;
  std::size_t rated_drafts = 0;      ///< Those that the ratings come from; 0 if there were none.
  std::vector<std::string> sources;  ///< Draft::source of this draft and of those.
  std::vector<Problem> warnings;
};

/// A card's value is its rating, as far as that rests on enough picks; for the rest it is told by its rarity
/// and by how early this drafter took it. `model` may be null.
[[nodiscard]] std::vector<PoolCard> valued_pool(const Draft& draft, const CardLookup& cards,
                                                const PickModel* model);

/// Leaves `rated_drafts` and the ratings' sources to the caller. Throws Error if most of the pool is unknown.
[[nodiscard]] SuggestedDeck suggest_deck(const Draft& draft, const CardLookup& cards, const PickModel* model,
                                         const BuildOptions& options = {});

/// "draft 3fa2c1d0"
[[nodiscard]] std::string deck_name_of(const Draft& draft);

}  // namespace ninthpick
