// Ways through a DraftSource for those who have no use for its batches.
#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "core/drafts/draft_source.hpp"

namespace ninthpick {

/// Some of another source's drafts, which must outlive it.
class SomeDrafts : public DraftSource {
 public:
  /// `keep` has an entry for each draft, in the order of the scan.
  SomeDrafts(const DraftSource& all, std::vector<bool> keep) : all_(&all), keep_(std::move(keep)) {}

  [[nodiscard]] const NameTable& names() const override { return all_->names(); }
  void scan(const Visitor& visit) const override;

 private:
  const DraftSource* all_;
  std::vector<bool> keep_;
};

void for_each_draft(const DraftSource& drafts, const std::function<void(const Draft&)>& visit);

}  // namespace ninthpick
