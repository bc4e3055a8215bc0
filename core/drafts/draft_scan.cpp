#include "core/drafts/draft_scan.hpp"

#include <algorithm>

namespace ninthpick {

void SomeDrafts::scan(const Visitor& visit) const {
  std::size_t place = 0;
  for_each_draft(*all_, [&](const Draft& draft) {
    if (keep_[place++]) visit({&draft, 1});
  });
}

void for_each_draft(const DraftSource& drafts, const std::function<void(const Draft&)>& visit) {
  drafts.scan([&](std::span<const Draft> batch) { std::ranges::for_each(batch, visit); });
}

}  // namespace ninthpick
