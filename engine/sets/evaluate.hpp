// How well each method predicts picks that it was not fitted on.
#pragma once

#include "analysis/import/import_tally.hpp"
#include "analysis/studies/evaluation.hpp"
#include "engine/sets/selection.hpp"

namespace ninthpick {

struct EvaluateRequest {
  SelectionRequest drafts;
  /// The files to test on; with none, folds of the stored drafts are. They are imported into a database in
  /// memory, so that formats, duplicates, sets and filters work as they do for the rest, and nothing is
  /// stored.
  std::vector<std::string> test_paths;
  std::function<void(ImportTally)> on_test_import;
  std::optional<std::size_t> folds;
  bool wheel = false;
};

struct EvaluateResult {
  Evaluation evaluation;
  std::vector<std::string> filters;  ///< See Selection.
};

[[nodiscard]] EvaluateResult evaluate_set(Workspace& workspace, const EvaluateRequest& request);

}  // namespace ninthpick
