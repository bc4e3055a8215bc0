// All that a site says of one set and of each of its cards, computed once.
#pragma once

#include "analysis/sets/rated_crowd.hpp"
#include "analysis/studies/card_pairs.hpp"
#include "analysis/studies/trends.hpp"
#include "analysis/studies/wheel_by_pick.hpp"

namespace ninthpick {

struct CardStudy {
  std::vector<WheelAtPick> wheel;
  std::vector<PeriodRating> history;  ///< One for each of the study's weeks, or none at all.
  std::optional<CardChange> change;   ///< If one stands out from noise.
  CardPairs partners;
};

struct SetStudy {
  RatedCrowd rated;
  std::vector<CardStudy> cards;  ///< One for each of the table's rows.
  /// By CardSlot, the card's place among the table's rows. Every card of a change or a pair has one.
  std::vector<std::optional<std::size_t>> rows;

  std::optional<Period> dated;      ///< From the first dated draft to the last.
  std::size_t undated = 0;          ///< Drafts, which trends leave out.
  std::size_t guessed = 0;          ///< Drafts whose day and month might be the other way round.
  std::vector<Period> weeks;        ///< Those with drafts; none unless there are two to compare.
  std::vector<CardChange> changes;  ///< The greatest rise first, and the greatest fall last.
  CardPairs pairs;
};

/// `choices` are the drafts that the crowd was fitted on, with its cards' slots.
[[nodiscard]] SetStudy make_set_study(RatedCrowd rated, const Choices& choices, unsigned threads = 0);

}  // namespace ninthpick
