// The drafts that `evaluate --test` names. They are imported into a database in memory, so that formats,
// duplicates, sets and filters work just as they do for the training drafts, and nothing is stored.
#pragma once

#include "app/selection.hpp"

namespace ninthpick {

struct TestDrafts {
  std::unique_ptr<DraftSource> all;
  std::unique_ptr<DraftSource> usable;  ///< Of `all`; never empty.
  bool some_rejected = false;
};

/// Keeps those of the selection's set that pass its filters and are not among its drafts, and says what it
/// left out. Throws Error if none is left.
[[nodiscard]] TestDrafts read_test_drafts(Context& context, const std::vector<std::string>& paths,
                                          const Selection& training);

}  // namespace ninthpick
