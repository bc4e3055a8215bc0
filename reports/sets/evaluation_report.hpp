// What `evaluate` prints.
#pragma once

#include "analysis/studies/evaluation.hpp"
#include "reports/format/fields.hpp"

namespace ninthpick {

enum class EvaluationTable : std::uint8_t { methods, by_pick, wheel };

struct EvaluationView {
  std::vector<std::string> draft_filters;
  EvaluationTable table = EvaluationTable::methods;  ///< JSON always has all three.
};

[[nodiscard]] std::string evaluation_report(const Evaluation& result, const EvaluationView& view,
                                            const OutputStyle& style);
/// The document's `methods`.
[[nodiscard]] Json methods_json(const std::vector<MethodFigures>& methods, unsigned form = in_json);

}  // namespace ninthpick
