// What a duel leaves out of a card, each thing in a few words that can follow "Left out:".
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ninthpick::duel::cards {

struct Notes {
  std::vector<std::string> all;

  /// Once.
  void add(std::string note);
  void add(const Notes& others);
  /// The opening words of a sentence that no reader knows, in quotes.
  void quote(std::string_view sentence);
};

}  // namespace ninthpick::duel::cards
