// A deck file as it was written: beside names and counts, each card's line, tags and definition.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/cards/card.hpp"
#include "core/drafts/draft.hpp"
#include "core/support/error.hpp"

namespace ninthpick {

struct DeckLine {
  std::string name;
  int count = 1;         ///< 0 on a line that only defines or tags a card.
  std::size_t line = 0;  ///< From 1; 0 if the deck came from no file.
  std::string set;       ///< In capitals. Like the number, empty if the line names no printing.
  std::string number;
  std::vector<std::string> tags;
  std::optional<Card> defined;  ///< The custom card that the line describes.
};

/// A name may be on several lines.
struct DeckFile {
  std::string path;
  std::vector<DeckLine> main;
  std::vector<DeckLine> sideboard;
  DraftSet drafted;               ///< Known only of a draft's deck.
  std::vector<Problem> warnings;  ///< Where the file could be read in two ways.
};

}  // namespace ninthpick
