// A draft's place in time, and the other drafts that it is not independent of.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace ninthpick {

struct DatedDraft {
  std::uint32_t draft = 0;   ///< In the Choices.
  std::uint32_t period = 0;  ///< From 0, in order of time.
  std::uint32_t pod = 0;     ///< The same for the seats of one event.
  /// The same for one contributor's drafts. A pod's seats of unknown contributors count as one person's.
  std::uint32_t person = 0;
};

/// Sorts the drafts by one of their fields, and returns the runs that agree in it.
[[nodiscard]] inline std::vector<std::span<DatedDraft>> group_by(std::span<DatedDraft> drafts,
                                                                 std::uint32_t DatedDraft::* field) {
  std::ranges::stable_sort(drafts, {}, field);
  std::vector<std::span<DatedDraft>> groups;
  for (std::size_t start = 0, end = 0; start < drafts.size(); start = end) {
    while (end < drafts.size() && drafts[end].*field == drafts[start].*field) ++end;
    groups.push_back(drafts.subspan(start, end - start));
  }
  return groups;
}

}  // namespace ninthpick
