#include "analysis/studies/evaluation_folds.hpp"

#include <algorithm>
#include <numeric>

#include "core/drafts/draft_scan.hpp"
#include "core/support/text.hpp"

namespace ninthpick {

Folds deal_folds(const DraftSource& drafts, std::size_t wanted) {
  Folds folds;
  StringMap<std::size_t> pods;
  std::size_t groups = 0;
  for_each_draft(drafts, [&](const Draft& draft) {
    const bool in_pod = draft.source == sources::draftmancer && !draft.pod.empty();
    const std::size_t group = in_pod ? pods.try_emplace(draft.pod, groups).first->second : groups;
    folds.of_draft.push_back(group);
    if (group == groups) ++groups;
  });
  folds.whole_pods = groups < folds.of_draft.size();
  if (groups == 1 && folds.whole_pods) {
    folds.whole_pods = false;
    folds.split_pod = true;
    groups = folds.of_draft.size();
    std::iota(folds.of_draft.begin(), folds.of_draft.end(), std::size_t{0});
  }
  folds.count = std::min(wanted, groups);
  for (std::size_t& fold : folds.of_draft) fold %= folds.count;
  return folds;
}

}  // namespace ninthpick
