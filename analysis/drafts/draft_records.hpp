// What a study says of the drafts that it counted.
#pragma once

#include <optional>

#include "ratings/choices/choices.hpp"

namespace ninthpick {

struct DraftsCounted {
  std::size_t drafts = 0;
  std::size_t picks = 0;
  std::vector<std::string> sources;  ///< Sorted.

  void add(const DraftFacts& record);
};

/// Which drafts and cards a study is of.
struct StudyScope {
  DraftSet set;
  DraftsCounted counted;
  std::vector<std::string> filters;  ///< What narrowed the set's drafts, each in a few words.
  std::vector<Card> cards;           ///< By CardSlot.
  std::optional<CardSlot> card;      ///< The one card asked about.
};

}  // namespace ninthpick
