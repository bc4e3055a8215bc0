// Colourless cards, gold cards and lands each have pool terms of their own, so only the first picks of a
// draft, where those terms are near zero, tell how high a whole kind stands. Ratings fitted with the terms
// held fixed would hide that doubt.
#pragma once

#include "ratings/model/pick_model.hpp"

namespace ninthpick::model {

/// Adds the error of each kind's level to that of its cards.
void widen_for_kinds(const Choices& choices, const DraftSubset& drafts, std::span<CardRating> ratings);

}  // namespace ninthpick::model
