#include "ingest/hand_over.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/support/limits.hpp"
#include "core/support/problem_kinds.hpp"

namespace ninthpick {

void hand_over(FoundDraft found, DraftReceiver& receiver) {
  if (found.draft.picks.size() <= limits::draft_picks) {
    receiver.take(std::move(found));
    return;
  }
  // A database has no lines to tell its drafts by.
  const std::string draft = found.line > 0 ? "this draft" : "draft " + found.draft.id;
  receiver.reject({std::move(found.path), found.line,
                   fmt::format("{} is over the limit of {} picks; check that it is a real log of one draft",
                               draft, limits::draft_picks),
                   kinds::over_limit});
}

}  // namespace ninthpick
