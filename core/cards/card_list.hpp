// A cube's list as it was written: names, not yet resolved to cards.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace ninthpick {

struct ListedCard {
  std::string name;
  std::size_t line = 0;

  bool operator==(const ListedCard&) const = default;
};

struct CardList {
  std::string path;
  std::vector<ListedCard> cards;  ///< A name may repeat.
};

}  // namespace ninthpick
