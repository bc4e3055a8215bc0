// Ratings for a part of the picks: one person's, or those made once in two colours. Each is a fitted model's
// value plus a shift, shrunk toward zero, so a few picks move a card only as far as they can justify.
#pragma once

#include "ratings/counts/standings.hpp"
#include "ratings/model/pick_model.hpp"

namespace ninthpick {

/// By CardSlot.
struct ShiftedRatings {
  std::vector<CardRating> ratings;  ///< Rated where either the model or these picks saw the card.
  std::vector<Estimate> shifts;
  std::size_t picks = 0;  ///< That the shifts rest on.
};

/// How these drafts' owner rates the cards, from how the picks differ from what `crowd` expects of such
/// pools. The model knows every card of `choices`, as in the next.
[[nodiscard]] ShiftedRatings own_ratings(const PickModel& crowd, const Choices& choices,
                                         unsigned threads = 0);

/// Each card's value to a drafter who has settled into color_pairs[pair]. With no such drafter among
/// `choices`, the model's view of a pool of the pair's best cards.
[[nodiscard]] ShiftedRatings pair_ratings(const PickModel& model, const Choices& choices, std::size_t pair,
                                          unsigned threads = 0);

}  // namespace ninthpick
