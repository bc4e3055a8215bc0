// What `trends` and `pairs` both start from: the selected drafts as choices, and their options for rows.
#pragma once

#include "app/selection.hpp"
#include "ratings/model/pick_model.hpp"
#include "reports/sets/study_frame.hpp"

namespace ninthpick {

struct StudyOptions {
  SelectionOptions selection;
  std::optional<std::string> card;
  std::optional<int> top;
};

struct Study {
  PickModel model;  ///< Of the choices' cards.
  Choices choices;
  std::vector<DraftRecord> records;
  StudyFrame frame;
};

/// Throws if --top is not positive, or no selected draft shows the --card.
[[nodiscard]] Study open_study(Context& context, const StudyOptions& options);

}  // namespace ninthpick
