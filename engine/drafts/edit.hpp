// Changing what the user says of a stored draft.
#pragma once

#include "engine/workspace.hpp"

namespace ninthpick {

struct GivenNotes {
  std::string text;
  std::string source;     ///< What warnings call it.
  bool replaces = false;  ///< Else it is added, pick by pick.
};

/// What is not set stays as it is.
struct EditRequest {
  std::string id;
  std::optional<DraftSet> set;  ///< An unknown set gives the draft back its own.
  std::string contributor;
  std::optional<std::string> deck_file;  ///< "" detaches the deck.
  std::optional<GivenNotes> notes;
};

struct EditResult {
  Draft draft;
  std::vector<std::string> replaced_notes;
};

[[nodiscard]] EditResult edit_draft(Workspace& workspace, const EditRequest& request);

}  // namespace ninthpick
