// What an author says of a draft: of the whole, of single picks, and of the deck.
#pragma once

#include <map>
#include <string>
#include <utility>

namespace ninthpick {

/// Each text is plain, and may have several lines.
struct DraftNotes {
  std::string intro;
  std::map<std::pair<int, int>, std::string> picks;  ///< By pack and pick.
  std::string deck;

  bool operator==(const DraftNotes&) const = default;
};

}  // namespace ninthpick
