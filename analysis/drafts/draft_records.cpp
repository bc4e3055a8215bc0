#include "analysis/drafts/draft_records.hpp"

#include <algorithm>

namespace ninthpick {

void DraftsCounted::add(const DraftFacts& record) {
  ++drafts;
  picks += record.picks;
  const auto place = std::ranges::lower_bound(sources, record.source);
  if (place == sources.end() || *place != record.source) sources.insert(place, record.source);
}

}  // namespace ninthpick
