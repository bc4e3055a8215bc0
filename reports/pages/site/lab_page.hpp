// The deck lab: a form for a deck and an opening hand, with what `deck check` and `deck hand` say of them.
#pragma once

#include "analysis/decks/deck_review.hpp"
#include "analysis/decks/hand_advice.hpp"
#include "core/support/error.hpp"
#include "reports/pages/site/frame.hpp"

namespace ninthpick {

/// The form's fields as they were sent, so that a mistake loses nothing.
struct LabFields {
  std::string deck;
  std::string seed;
  std::string games;
  std::string smoothing;
  std::string hand;
  std::string seat;
  std::string mulligans;
};

struct LabLimits {
  std::size_t deck_bytes = 0;
  std::size_t query_bytes = 0;
  int cards = 0;
  std::uint64_t games = 0;
};

struct LabResult {
  SimDeck deck;
  std::vector<DeckCard> sideboard;
  DeckReview review;
  std::optional<HandAdvice> advice;
};

struct LabView {
  LabFields fields;
  LabLimits limits;
  /// Why there is no result, or no advice in it. Lines are those of the deck's text.
  std::vector<Problem> problems;
  std::vector<Problem> warnings;
  std::optional<LabResult> result;
};

/// For site_paths::deck_form.
[[nodiscard]] std::string lab_page(const SiteFrame& site, const LabView& view);

}  // namespace ninthpick
