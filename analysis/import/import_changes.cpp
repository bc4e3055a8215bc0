#include "analysis/import/import_changes.hpp"

#include <string_view>
#include <unordered_map>

#include "core/drafts/people/pseudonym.hpp"

namespace ninthpick {

ImportChanges changes_between(std::span<const DraftSummary> before, std::span<const DraftSummary> after) {
  std::unordered_map<std::string_view, const DraftSummary*> by_id;
  for (const DraftSummary& draft : before) by_id.emplace(draft.id, &draft);
  ImportChanges changes;
  for (const DraftSummary& draft : after) {
    const auto found = by_id.find(draft.id);
    const DraftSummary* old = found == by_id.end() ? nullptr : found->second;
    if (old == nullptr || old->picks != draft.picks) changes.grown.push_back(draft);
    if (old == nullptr) continue;
    if (old->set != draft.set) ++changes.moved[draft.set];
    if (old->contributor != draft.contributor && !is_pseudonym(draft.contributor))
      ++changes.relabelled[draft.contributor];
  }
  return changes;
}

}  // namespace ninthpick
