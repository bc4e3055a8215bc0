// Places a draft that neither its log nor the catalogue could, beside the drafts that share its banner or
// its cards. This is how a pasted log finds its set when there is no catalogue.
#pragma once

#include <map>
#include <unordered_set>

#include "core/drafts/draft.hpp"

namespace ninthpick {

/// All the drafts use one NameTable.
class SetPeers {
 public:
  /// From a draft whose set is settled.
  void learn(const Draft& draft);
  /// Leaves the draft as it is unless most of its cards have been seen in one set or cube.
  void place(Draft& draft) const;

 private:
  using CardsByName = std::map<std::string, std::unordered_set<NameId>, std::less<>>;

  CardsByName boosters_;
  CardsByName cubes_;
  std::map<std::string, std::string> codes_by_title_;
};

}  // namespace ninthpick
